#include "kit/store/volume.hpp"
#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace {

TEST(StoredVolume, OfVersion1Opens) {
    const kit::ScratchFolder folder;
    std::filesystem::copy(kit::to_path(SAMPLES), folder.path());
    const kit::Volume volume(folder.path());
    EXPECT_EQ(volume.percent(), 50);
    EXPECT_FALSE(volume.is_on());
}

TEST(StoredVolume, FollowsSeveralChangesWithinASecond) {
    const kit::ScratchFolder folder;
    kit::Volume launcher(folder.path());
    kit::Volume game(folder.path());
    for (const int percent : {10, 20, 30, 40}) {
        std::this_thread::sleep_for(std::chrono::milliseconds(30)); // For the file system's clock to tick.
        launcher.set_percent(percent);
        game.refresh();
        EXPECT_EQ(game.percent(), percent);
    }
}

} // namespace
