#include "kit/base/random.hpp"

#include <gmock/gmock.h>

#include <array>
#include <set>

namespace {

// The same figures hold in the Linux and the Windows build.
TEST(Random, GivesKnownNumbersForASeed) {
    kit::Random random(2027);
    std::array<int, 6> items{};
    for (int& item : items)
        item = random.between(1, 1000);
    EXPECT_THAT(items, testing::ElementsAre(685, 315, 208, 657, 195, 74));
}

TEST(Random, ShufflesIntoEveryOrder) {
    kit::Random random(1);
    std::set<std::array<int, 4>> orders;
    for (int round = 0; round < 500; ++round) {
        std::array items{1, 2, 3, 4};
        random.shuffle(items);
        orders.insert(items);
    }
    EXPECT_EQ(orders.size(), 24U);
}

} // namespace
