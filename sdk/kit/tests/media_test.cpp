#include "kit/base/stick.hpp"
#include "kit/store/volume.hpp"
#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace kit {
namespace {

TEST(Stick, TakesADirectionOnlyWhenPushedAndKeepsItWhileItTrembles) {
    using enum Stick::Lean;
    Stick stick;
    const auto at = [&](int x, int y) {
        stick.x = x;
        stick.y = y;
        stick.settle();
        return stick.lean;
    };
    EXPECT_EQ(at(15000, -15000), none);
    EXPECT_EQ(at(17000, 0), right);
    EXPECT_EQ(at(15000, 0), right);
    EXPECT_EQ(at(22000, -24000), right);
    EXPECT_EQ(at(15000, -28000), up);
    EXPECT_EQ(at(-32768, 0), left);
    EXPECT_EQ(at(0, 32767), down);
    EXPECT_EQ(at(0, 11000), none);
}

TEST(Volume, IsSharedThroughItsFolder) {
    const ScratchFolder folder;
    Volume game(folder.path());
    EXPECT_FLOAT_EQ(game.gain(), 0.64F);
    Volume(folder.path()).set_percent(50);
    game.refresh();
    EXPECT_FLOAT_EQ(game.gain(), 0.25F);
    game.toggle();
    EXPECT_EQ(Volume(folder.path()).gain(), 0);
    game.toggle();
    EXPECT_EQ(Volume(folder.path()).percent(), 50);
}

TEST(Volume, SwitchedOnFromZeroIsAudible) {
    const ScratchFolder folder;
    Volume volume(folder.path());
    volume.set_percent(0);
    EXPECT_FALSE(volume.is_on());
    volume.toggle();
    EXPECT_GT(volume.gain(), 0);
}

} // namespace
} // namespace kit
