#include "kit/base/text.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <array>

namespace {

TEST(PlainLetters, AreSmallAndUnaccented) {
    EXPECT_EQ(kit::plain_letters("Zażółć GĘŚLĄ JAŹŃ, 2×é"), "zazolc gesla jazn, 2×é");
}

TEST(Fill, PlacesValuesInAnyOrder) {
    EXPECT_EQ(kit::fill("{1} of {0}, {1}", std::array<std::string, 2>{"ten", "3"}), "3 of ten, 3");
}

TEST(Fill, LeavesOtherBracesAlone) {
    EXPECT_EQ(kit::fill("{2} {x} {} {0", std::array<std::string, 1>{"a"}), "{2} {x} {} {0");
}

RC_GTEST_PROP(Fill, KeepsAValueAsText, (const std::string& text)) {
    const std::string value = text + "{1}";
    RC_ASSERT(kit::fill("<{0}>", std::array<std::string, 2>{value, "no"}) == "<" + value + ">");
}

TEST(Paths, KeepEveryScript) {
    EXPECT_EQ(kit::to_path("żółć 遊戲 🎯").u32string(), U"żółć 遊戲 🎯");
    EXPECT_EQ(kit::to_utf8(kit::to_path("żółć 遊戲 🎯")), "żółć 遊戲 🎯");
}

} // namespace
