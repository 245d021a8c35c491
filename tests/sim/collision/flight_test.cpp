#include <tama/collision.hpp>
#include <tama/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace tama {
namespace {

TEST(Bounce, TheRestOfTheMoveGoesOnMirrored) {
    const std::array walls{Rect{100, 0, 10, 200}, Rect{0, 100, 200, 10}};
    Disc disc{{80, 70}, 10};
    Vec2 velocity{40, 40};
    const Bounces bounces = bounce(disc, velocity, walls);
    EXPECT_EQ(std::vector(bounces.begin(), bounces.end()), (std::vector<std::size_t>{0, 1}));
    EXPECT_EQ(velocity, (Vec2{-40, -40}));
    EXPECT_LT(distance(disc.center, {60, 70}), 1e-3F);
}

TEST(Bounce, ASeamReflectsOnce) {
    constexpr float width = 800.0F / 15;
    const std::array bricks{Rect{6 * width, 262.5F, width, 37.5F},
                            Rect{7 * width, 262.5F, width, 37.5F}};
    Random random{2};
    for (int shot = 0; shot < 5'000; ++shot) {
        const float heading = random.between(-85, 85);
        const Vec2 before = toward(heading, random.between(1, 200));
        const float aside = shot % 2 == 0 ? 0 : random.between(-1, 1);
        Disc disc{Vec2{7 * width + aside, 312.5F} - before / 2, 12.5F};
        Vec2 velocity = before;
        ASSERT_EQ(bounce(disc, velocity, bricks).count, 1U) << "shot " << shot;
        ASSERT_LT(distance(velocity, {before.x, -before.y}), before.length() * 1e-4F);
    }
}

TEST(Bounce, AHundredThousandShotsStayInAThinWalledRoomAndOutOfItsBoxes) {
    const Rect room{100, 100, 300, 200};
    const std::array boxes{Rect{99, 99, 302, 1},    Rect{99, 300, 302, 1},  Rect{99, 99, 1, 202},
                           Rect{400, 99, 1, 202},   Rect{160, 160, 50, 30}, Rect{210, 160, 50, 30},
                           Rect{260, 190, 80, 0.5F}};
    Random random{3};
    Disc disc{{130, 260}, 12.5F};
    std::size_t total = 0;
    for (int shot = 0; shot < 100'000; ++shot) {
        const float speed = random.between(1, 200);
        Vec2 velocity = random.direction() * speed;
        total += bounce(disc, velocity, boxes).count;
        ASSERT_TRUE(room.contains(disc.center)) << "shot " << shot;
        ASSERT_NEAR(velocity.length(), speed, speed * 1e-5F) << "shot " << shot;
        ASSERT_TRUE(std::ranges::none_of(
            boxes, [&](Rect box) { return overlaps(Disc{disc.center, disc.radius - 1e-3F}, box); }))
            << "shot " << shot;
    }
    EXPECT_GT(total, 50'000U);
}

TEST(Bounce, ADiscInsideABoxComesOutAndIsNotTurnedBackIn) {
    const std::array boxes{Rect{0, 100, 100, 20}};
    Disc disc{{50, 95}, 10};
    Vec2 velocity{0, -2};
    EXPECT_EQ(bounce(disc, velocity, boxes).count, 0U);
    EXPECT_EQ(velocity, (Vec2{0, -2}));
    EXPECT_NEAR(disc.center.y, 88, 1e-3F);
}

TEST(Bounce, AWedgedDiscKeepsItsSpeed) {
    const std::array jaws{Rect{0, 0, 10, 100}, Rect{25, 0, 10, 100}};
    Disc disc{{17, 50}, 10};
    Vec2 velocity{3, 4};
    bounce(disc, velocity, jaws);
    EXPECT_FLOAT_EQ(velocity.length(), 5);
}

TEST(Escape, ADiscPinchedAgainstAWallLeavesOverTheTop) {
    const Rect room{0, 0, 800, 600};
    const Disc disc{{12.5F, 592}, 12.5F};
    const Rect paddle{18, 580, 100, 20};
    EXPECT_EQ(sweep(disc, {}, paddle)->normal, (Vec2{-1, 0}));

    const std::optional<Hit> way = escape(disc, paddle, room);
    ASSERT_TRUE(way);
    Flight flight{disc, {3, 4}};
    flight.bounce(*way);
    EXPECT_FALSE(overlaps(flight.disc, paddle));
    EXPECT_EQ(flight.disc.center.x, 12.5F);
    EXPECT_EQ(flight.velocity, (Vec2{3, -4}));
}

TEST(Escape, WithRoomTheShortestWayIsTaken) {
    const Rect room{0, 0, 800, 600};
    const Rect paddle{300, 580, 100, 20};
    EXPECT_EQ(escape({{295, 595}, 12.5F}, paddle, room)->normal, (Vec2{-1, 0}));
    EXPECT_EQ(escape({{350, 598}, 12.5F}, paddle, room)->normal, (Vec2{0, -1}));
    EXPECT_FALSE(escape({{280, 595}, 12.5F}, paddle, room));
}

} // namespace
} // namespace tama
