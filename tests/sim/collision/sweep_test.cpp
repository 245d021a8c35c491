#include <tama/collision.hpp>
#include <tama/random.hpp>

#include <gtest/gtest.h>

namespace tama {
namespace {

constexpr Rect crate{100, 100, 40, 20};

void expect_hit(const std::optional<Hit>& hit, float time, Vec2 normal, float depth = 0) {
    ASSERT_TRUE(hit);
    EXPECT_FLOAT_EQ(hit->time, time);
    EXPECT_NEAR(hit->normal.x, normal.x, 1e-6);
    EXPECT_NEAR(hit->normal.y, normal.y, 1e-6);
    EXPECT_FLOAT_EQ(hit->depth, depth);
}

TEST(Overlaps, TouchingIsNotOverlapping) {
    EXPECT_FALSE(overlaps(Disc{{0, 0}, 2}, Disc{{3, 4}, 3}));
    EXPECT_TRUE(overlaps(Disc{{0, 0}, 2}, Disc{{3, 4}, 3.01F}));
    EXPECT_FALSE(overlaps(Disc{{97, 96}, 5}, crate));
    EXPECT_TRUE(overlaps(Disc{{97, 96}, 5.01F}, crate));
    EXPECT_FALSE(overlaps(crate, crate.moved({40, 0})));
    EXPECT_TRUE(overlaps(crate, crate.moved({39, 19})));
}

TEST(Sweep, DiscMeetsEachSide) {
    expect_hit(sweep(Disc{{120, 70}, 10}, {0, 40}, crate), 0.5F, {0, -1});
    expect_hit(sweep(Disc{{120, 140}, 10}, {4, -40}, crate), 0.25F, {0, 1});
    expect_hit(sweep(Disc{{80, 110}, 10}, {10, 0}, crate), 1, {-1, 0});
    expect_hit(sweep(Disc{{250, 110}, 10}, {-1000, 0}, crate), 0.1F, {1, 0});
    EXPECT_FALSE(sweep(Disc{{120, 70}, 10}, {0, 19.9F}, crate));
}

TEST(Sweep, CornersAreRound) {
    expect_hit(sweep(Disc{{94, 82}, 10}, {0, 20}, crate), 0.5F, {-0.6F, -0.8F});
    EXPECT_FALSE(sweep(Disc{{82, 102}, 10}, {20, -20}, crate));
}

TEST(Sweep, TouchingShapesHitOnlyWhenClosing) {
    const Disc resting{{120, 90}, 10};
    EXPECT_FALSE(sweep(resting, {0, -5}, crate));
    EXPECT_FALSE(sweep(resting, {50, 0}, crate));
    EXPECT_FALSE(sweep(resting, {}, crate));
    expect_hit(sweep(resting, {0, 5}, crate), 0, {0, -1});
    EXPECT_FALSE(sweep(crate.moved({-50, -20}), {100, 0}, crate));
}

TEST(Sweep, OverlappingShapesReportTheShortestWayOut) {
    expect_hit(sweep(Disc{{120, 93}, 10}, {0, -5}, crate), 0, {0, -1}, 3);
    expect_hit(sweep(Disc{{138, 110}, 10}, {}, crate), 0, {1, 0}, 12);
    expect_hit(sweep(Disc{{0, 3}, 2}, {}, Disc{{0, 0}, 2}), 0, {0, 1}, 1);
    expect_hit(sweep(Disc{{0, 0}, 2}, {}, Disc{{0, 0}, 2}), 0, {0, -1}, 4);
    expect_hit(sweep(crate.moved({-38, 0}), {}, crate), 0, {-1, 0}, 2);
}

TEST(Sweep, DiscMeetsDisc) {
    expect_hit(sweep(Disc{{-14, 3}, 2}, {100, 0}, Disc{{0, 0}, 3}), 0.1F, {-0.8F, 0.6F});
    EXPECT_FALSE(sweep(Disc{{-14, 5}, 2}, {100, 0}, Disc{{0, 0}, 3}));
    EXPECT_FALSE(sweep(Disc{{-14, 3}, 2}, {-100, 0}, Disc{{0, 0}, 3}));
}

TEST(Sweep, BoxMeetsAThinBar) {
    const Rect bar{0, 490, 80, 0};
    expect_hit(sweep(Rect{78, 386, 4, 4}, {0, 200}, bar), 0.5F, {0, -1});
    EXPECT_FALSE(sweep(Rect{80, 386, 4, 4}, {0, 200}, bar));
}

TEST(Sweep, APointMeetsABox) {
    expect_hit(sweep(Disc{{120, 90}, 0}, {0, 100}, crate), 0.1F, {0, -1});
    EXPECT_TRUE(overlaps(Disc{{120, 110}, 0}, crate));
}

TEST(Sweep, TheFirstOfSeveralBoxesIsFound) {
    const std::array boxes{crate.moved({100, 0}), crate, crate.moved({0, 100})};
    const auto hit = sweep(Disc{{0, 110}, 10}, {900, 0}, boxes);
    expect_hit(hit, 0.1F, {-1, 0});
    EXPECT_EQ(hit->index, 1U);
}

// The distance to a box is convex along a line, so a plain search finds the closest approach.
TEST(Sweep, AHundredThousandShotsNeverPassThroughCornersOrThinBars) {
    Random random{1};
    int hits = 0;
    for (int shot = 0; shot < 100'000; ++shot) {
        const Vec2 size = random.point_in({0, 0, 80, shot % 2 == 0 ? 1.0F : 40.0F});
        const Rect box = Rect::around({400, 300}, size);
        const Vec2 start = random.point_in(box.grown(60));
        const Disc disc{start, random.between(0.5F, 20)};
        const Vec2 direction = random.direction();
        const Vec2 move = direction * random.between(0, 200);
        if (overlaps(disc, box)) continue;

        const auto gap_at = [&](float time) {
            const float x = abs(start.x + move.x * time - 400) - size.x / 2;
            const float y = abs(start.y + move.y * time - 300) - size.y / 2;
            return sqrt((x > 0 ? x * x : 0) + (y > 0 ? y * y : 0)) - disc.radius;
        };
        const std::optional<Hit> hit = sweep(disc, move, box);
        float low = 0;
        float high = hit ? hit->time : 1;
        while (high - low > 1e-3F) {
            const float third = (high - low) / 3;
            gap_at(low + third) < gap_at(high - third) ? high -= third : low += third;
        }
        ASSERT_GT(gap_at(low), -1e-3F) << "shot " << shot;
        if (!hit) continue;
        ++hits;
        ASSERT_NEAR(gap_at(hit->time), 0, 1e-3F) << "shot " << shot;
        ASSERT_LE(dot(hit->normal, move), 0) << "shot " << shot;
    }
    EXPECT_GT(hits, 10'000);
}

TEST(Sweep, ABoxThatRestsOnAnotherLeavesItFreelyAndNeverSinksThrough) {
    Random random{2};
    int touching = 0;
    for (int round = 0; round < 2000; ++round) {
        const float height = random.between(1, 40);
        const Rect body{110, crate.y - height, 10, height};
        ASSERT_EQ(sweep(body, {0, 50}, crate).value().normal, (Vec2{0, -1}));
        if (overlaps(body, crate)) continue;
        ++touching;
        ASSERT_FALSE(sweep(body, {0, -5}, crate)) << height;
        ASSERT_FALSE(sweep(body, {50, 0}, crate.moved({40, 0}))) << height;
    }
    EXPECT_GT(touching, 1000);
}

TEST(Sweep, ADiscThatRoundingHasSunkIntoAFloorBouncesOffIt) {
    Random random{3};
    const std::array floor{crate, crate.moved({40, 0})};
    for (int round = 0; round < 2000; ++round) {
        const float radius = random.between(1, 15);
        Disc disc{{random.between(130, 150), crate.y - radius + 0.00001F}, radius};
        Vec2 velocity{0, 90};
        bounce(disc, velocity, floor);
        ASSERT_NEAR(velocity.y, -90, 0.01F) << radius;
    }
}

} // namespace
} // namespace tama
