#include "rules/layout.hpp"
#include "rules/palette.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace unitris {
namespace {

TEST(U1, ACellIsASixteenthByATwelfthOfTheScreen) {
    EXPECT_EQ(place_well({0, 0, 1024, 768}, {0, 0, 1024, 768}), (Area{320, 0, 6 * 64, 12 * 64}));
    EXPECT_EQ(place_well({0, 0, 1366, 768}, {0, 0, 1366, 768}), (Area{428, 0, 6 * 85, 12 * 64}));
    EXPECT_EQ(place_well({-1280, 10, 1280, 800}, {-1280, 10, 1280, 800}), (Area{-880, 14, 6 * 80, 12 * 66}));
}

TEST(U2, TheWorkAreaCountsOnlyWhereAPanelWouldHidePartOfTheWell) {
    EXPECT_EQ(place_well({0, 0, 1920, 1080}, {0, 36, 1920, 1044}), (Area{600, 36, 720, 1044}));
    EXPECT_EQ(place_well({0, 0, 1920, 1080}, {0, 0, 1920, 1032}), (Area{600, 0, 720, 1032}));
    EXPECT_EQ(place_well({0, 0, 1920, 1080}, {64, 0, 1856, 1080}), (Area{600, 0, 720, 1080}));
}

TEST(U7, PointsOutsideTheWellAreInNoCellOfIt) {
    EXPECT_EQ(cell_at(0, 767, 384, 768), (Cell{0, 11}));
    EXPECT_EQ(cell_at(-1, 64, 384, 768), (Cell{-1, 1}));
    EXPECT_EQ(cell_at(384, 63, 384, 768), (Cell{6, 0}));
}

TEST(U3, AThemeThatTellsThemApartIsLeftAlone) {
    const Palette theme{{212, 208, 200}, {100, 100, 100}, {0, 0, 160}};
    EXPECT_EQ(told_apart(theme), theme);
}

RC_GTEST_PROP(U3, AnyOtherIsShiftedUntilItDoes, ()) {
    const auto any_colour = [] {
        const auto parts = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::array<std::uint8_t, 3>>());
        return Rgb{parts[0], parts[1], parts[2]};
    };
    const Rgb well = any_colour();
    for (const Palette& theme : {Palette{well, well, well}, Palette{well, any_colour(), any_colour()}}) {
        const Palette shown = told_apart(theme);
        RC_ASSERT(shown.well == well);
        RC_ASSERT(contrast(shown.normal, well) >= 3);
        RC_ASSERT(contrast(shown.special, well) >= 2.5);
        RC_ASSERT(distance(shown.special, shown.normal) >= 120);
    }
}

/// Roughly what is left to an eye that gets one signal from red and green, with this share of it from red.
Rgb without_red_and_green(Rgb colour, double red_share) {
    const double light = red_share * std::pow(colour.red, 2.2) + (1 - red_share) * std::pow(colour.green, 2.2);
    const auto both = static_cast<std::uint8_t>(std::pow(light, 1 / 2.2));
    return {both, both, colour.blue};
}

TEST(Arcade, ItsColoursDifferToARedGreenBlindPlayer) {
    for (const double red_share : {0.11, 0.29}) {
        for (std::size_t one = 0; one < arcade_colours.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                EXPECT_GT(distance(without_red_and_green(arcade_colours[one], red_share),
                                   without_red_and_green(arcade_colours[other], red_share)),
                          80);
            }
        }
    }
}

} // namespace
} // namespace unitris
