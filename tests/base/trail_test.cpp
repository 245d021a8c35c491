#include <tama/trail.hpp>

#include <gmock/gmock.h>

namespace tama {
namespace {

TEST(Trail, KeepsTheLastPlacesWithTheNewestFirst) {
    Trail<3, int> trail;
    const auto places = [&] { return std::vector(trail.begin(), trail.end()); };
    trail.add(1);
    trail.add(2);
    EXPECT_THAT(places(), testing::ElementsAre(2, 1));
    trail.add(3);
    trail.add(4);
    EXPECT_THAT(places(), testing::ElementsAre(4, 3, 2));
    EXPECT_EQ(trail.strength(0), 0.75F);
    EXPECT_EQ(trail.strength(2), 0.25F);
    trail.clear();
    EXPECT_EQ(trail.size(), 0);
}

} // namespace
} // namespace tama
