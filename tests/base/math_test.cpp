#include "support/errors.hpp"

#include <tama/color.hpp>
#include <tama/random.hpp>
#include <tama/seconds.hpp>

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

TEST(Math, ColorsAreWhatTheirWritersMeant) {
    EXPECT_EQ(rgb(1, 0, 1, 0.2F), (Color{255, 0, 255, 51}));
    EXPECT_EQ(hex(0xff8800), (Color{255, 136, 0}));
    EXPECT_EQ(hex(0xff880080), (Color{255, 136, 0, 128}));
    EXPECT_EQ(pixel_color(0xff880080), (Color{136, 0, 128}));
}

TEST(Math, MixedNumbersAreNotCut) {
    EXPECT_EQ(max(0, 0.5F), 0.5F);
    EXPECT_EQ(min(1, 0.5), 0.5);
    EXPECT_EQ(clamp(3, 0.5F, 2.75F), 2.75F);
    EXPECT_EQ(clamp(3, 0, 2.75F), 2.75F);
    EXPECT_EQ(max(0, 5'000'000'000), 5'000'000'000);
    EXPECT_EQ(min(std::uint8_t{200}, 300), 200);
    EXPECT_EQ(max(std::size_t{5}, -1), 5U);
    EXPECT_EQ(min(-1, std::size_t{5}), -1);
    EXPECT_EQ(lerp(0, 10, 0.25F), 2.5F);
    EXPECT_EQ(lerp(10U, 0U, 0.25), 7.5);
    EXPECT_EQ(wrap(-1, 5), 4);
    EXPECT_EQ(wrap(-1, std::size_t{5}), 4);
    EXPECT_EQ(wrap(7, 0), 0);
    // A game's floats stay floats, or its replays would change.
    static_assert(std::is_same_v<decltype(clamp(1.0F, 0, 0.5)), float>);
    static_assert(std::is_same_v<decltype(lerp(0.0F, 1.0F, 0.5)), float>);
}

template <class Vector>
concept ScalesInPlace = requires(Vector vector) { vector *= 0.5F; };

TEST(Math, WholeVectorsTakeFractions) {
    EXPECT_EQ((Vec2i{3, 5} * 0.5F), (Vec2{1.5F, 2.5F}));
    EXPECT_EQ((0.5 * Vec2i{3, 5}), (Vec2d{1.5, 2.5}));
    EXPECT_EQ((Vec2i{3, 5} / 0.5F), (Vec2{6, 10}));
    EXPECT_EQ(lerp(Vec2i{0, 4}, Vec2i{2, 0}, 0.25F), (Vec2{0.5F, 3}));
    EXPECT_EQ((Vec2i{10, 0}.rotated(45)), (Vec2i{7, 7}));
    EXPECT_EQ((Vec2i{1, 0}.rotated(-90)), (Vec2i{0, -1}));
    EXPECT_EQ((Vec2i{3, 4}.with_length(2.5F)), (Vec2{1.5F, 2}));
    static_assert(ScalesInPlace<Vec2> && !ScalesInPlace<Vec2i>);
}

TEST(Seconds, BecomeTicksByEachRounding) {
    EXPECT_EQ(ticks_in(0.02), 2);
    EXPECT_EQ(ticks_in(0.1F), 6);
    EXPECT_EQ(ticks_in(-1, Rounding::nearest), 0);
    // Replays with any tuning depend on these two, to the last bit.
    for (int thousandths = 0; thousandths < 100'000; ++thousandths) {
        const double seconds = thousandths / 1000.0;
        ASSERT_EQ(ticks_in(seconds, Rounding::down), static_cast<int>(seconds * 60));
        ASSERT_EQ(ticks_in(seconds, Rounding::nearest), (static_cast<int>(seconds * 120) + 1) / 2);
    }
}

TEST(Random, IntegersStayWithinBoundsOfAnyType) {
    Random mixed{6};
    Random plain{6};
    for (int i = 0; i < 100; ++i) {
        ASSERT_EQ(mixed.integer(0.5F, 3.5), plain.integer(1, 3));
        ASSERT_EQ(mixed.integer(-3.5, -0.5), plain.integer(-3, -1));
        ASSERT_EQ(mixed.integer(0, std::size_t{9}), plain.integer(0, 9));
    }
    const std::vector<int> none;
    EXPECT_EQ(mixed.integer(0, none.size() - 1), 0);
    EXPECT_EQ(test::error_of([&] { mixed.pick(none); }), "random.pick() was given an empty list");
    EXPECT_THAT(test::error_of([&] { mixed.integer(0, 5'000'000'000); }),
                testing::HasSubstr("fit in an int"));
}

TEST(Random, PicksACopyFromATemporaryOrFromBraces) {
    Random named{7};
    Random temporary{7};
    Random braced{7};
    const std::vector<int> list{3, 5, 8};
    static_assert(std::is_same_v<decltype(named.pick(list)), const int&>);
    static_assert(std::is_same_v<decltype(named.pick(std::vector{list})), int>);
    for (int draw = 0; draw < 20; ++draw) {
        const int picked = named.pick(list);
        EXPECT_EQ(temporary.pick(std::vector{list}), picked);
        EXPECT_EQ(braced.pick({3, 5, 8}), picked);
    }
}

TEST(Vector, ItsProductsAndDistanceCanBeQualified) {
    static_assert(tama::dot(Vec2i{1, 2}, {3, 4}) == 11);
    static_assert(tama::cross({1, 2}, Vec2{3, 4}) == -2);
    EXPECT_EQ(tama::distance(Vec2i{1, 1}, Vec2i{4, 5}), 5);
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
