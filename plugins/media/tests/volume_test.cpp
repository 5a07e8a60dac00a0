#include "kit/store/volume.hpp"
#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace {

TEST(StoredVolume, OfVersion1Opens) {
    const kit::ScratchFolder folder;
    std::filesystem::copy(kit::to_path(SAMPLES), folder.path());
    const kit::Volume volume(folder.path());
    EXPECT_EQ(volume.percent(), 50);
    EXPECT_FALSE(volume.is_on());
}

} // namespace
