#include <tama/color.hpp>
#include <tama/random.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <numeric>

namespace tama {
namespace {

TEST(Math, SineAndCosineMatchLongDoubleToRounding) {
    Random random{1};
    for (int i = 0; i < 50'000; ++i) {
        const double degrees = (random.unit() - 0.5) * 2000;
        const long double radians = degrees * std::acos(-1.0L) / 180;
        const SinCos turn = sin_cos_degrees(degrees);
        ASSERT_NEAR(turn.sin, static_cast<double>(std::sin(radians)), 4e-16) << degrees;
        ASSERT_NEAR(turn.cos, static_cast<double>(std::cos(radians)), 4e-16) << degrees;
    }
}

TEST(Math, QuarterTurnsAreExactAtAnySize) {
    EXPECT_EQ(toward(0), (Vec2{0, -1}));
    EXPECT_EQ(toward(90, 3), (Vec2{3, 0}));
    EXPECT_EQ(toward(-180), (Vec2{0, 1}));
    EXPECT_EQ(sin_degrees(360e12 + 270), -1);
    EXPECT_EQ(cos_degrees(std::numeric_limits<double>::infinity()), 1);
    EXPECT_EQ(sin_degrees(std::nan("")), 0);
    EXPECT_EQ((Vec2{1, 0}.rotated(90)), (Vec2{0, 1}));
}

TEST(Math, ArctangentMatchesTheLibraryInEveryQuadrant) {
    Random random{2};
    for (int i = 0; i < 50'000; ++i) {
        const Vec2d point = random.point_in({-50, -50, 100, 100}).as<double>();
        ASSERT_NEAR(atan2_degrees(point.y, point.x), std::atan2(point.y, point.x) * 180 / pi,
                    1e-13);
    }
    EXPECT_EQ(atan2_degrees(0, 0), 0);
    EXPECT_EQ(atan2_degrees(-0.0, -1), 180);
    EXPECT_EQ((Vec2{-2, 0}.heading()), 270);
    EXPECT_EQ((Vec2{1, -1}.heading()), 45);
}

TEST(Math, WrapNeverReachesThePeriod) {
    EXPECT_EQ(wrap(-1.0F, 360), 359);
    EXPECT_EQ(wrap(720.0, 360.0), 0);
    EXPECT_EQ(wrap(-1e-20F, 360), 0);
}

TEST(Math, ColorsRoundToTheNearestStep) {
    EXPECT_EQ(rgb(0.2F, 0.6F, 1), (Color{51, 153, 255}));
    EXPECT_EQ(rgb(-1, 2, 0.5F), (Color{0, 255, 128}));
    EXPECT_EQ(mix(black, white, 1), white);
    EXPECT_EQ(white.faded(0.2F).a, 51);
}

TEST(Random, GivesTheKnownSplitMix64Sequence) {
    Random random{0};
    EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
}

TEST(Random, SkippingIsLikeDrawing) {
    Random drawn{5};
    for (int i = 0; i < 1000; ++i) drawn.unit();
    Random skipped{5};
    skipped.skip(1000);
    EXPECT_EQ(skipped.bits(), drawn.bits());
}

TEST(Random, IntegersCoverBothEndsEvenly) {
    Random random{3};
    std::array<int, 6> counts{};
    for (int i = 0; i < 60'000; ++i) ++counts.at(random.integer(1, 6) - 1);
    EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(9600), testing::Lt(10'400))));
    EXPECT_EQ(random.integer(7, 7), 7);
}

TEST(Random, BetweenLeavesOutItsEndEvenWhereRoundingReachesIt) {
    Random random{4};
    const float high = std::nextafter(1.0F, 2.0F);
    for (int i = 0; i < 100; ++i) ASSERT_EQ(random.between(1, high), 1);
}

TEST(Random, ShuffleKeepsEveryElement) {
    std::vector<int> sorted(20);
    std::iota(sorted.begin(), sorted.end(), 0);
    std::vector<int> shuffled = sorted;
    Random{5}.shuffle(shuffled);
    EXPECT_NE(shuffled, sorted);
    EXPECT_THAT(shuffled, testing::UnorderedElementsAreArray(sorted));
}

} // namespace
} // namespace tama
