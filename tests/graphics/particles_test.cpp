#include "support/allocations.hpp"

#include <tama/particles.hpp>
#include <tama/testing.hpp>

#include <gtest/gtest.h>

namespace tama {
namespace {

struct Fireworks {
    static constexpr Info info{.field = {200, 200}};

    Particles particles{64};
    Shake shake;
    bool marker = false;

    void update(Tick& /*tick*/) {
        particles.update();
        shake.update();
    }

    void draw(Canvas& canvas) const {
        Canvas shaken = shake.applied_to(canvas);
        particles.draw(shaken);
        if (marker) shaken.rect({90, 90, 20, 20}, white);
    }
};

/// How many pixels are not black.
int lit(const Picture& picture, Rect area = {0, 0, 200, 200}) {
    return static_cast<int>(area.w * area.h) - count_pixels(picture, black, area);
}

TEST(Particles, LiveBetweenHalfAndAllOfTheirLife) {
    Playtest<Fireworks> test;
    test.game().particles.emit({100, 100}, {.count = 50, .life = 40});
    test.play(19);
    EXPECT_EQ(test.game().particles.size(), 50);
    test.play(11);
    EXPECT_GT(test.game().particles.size(), 5);
    EXPECT_LT(test.game().particles.size(), 45);
    test.play(10);
    EXPECT_EQ(test.game().particles.size(), 0);
    EXPECT_EQ(lit(test.picture()), 0);
}

TEST(Particles, FlyWithinTheirSpreadAndSpeed) {
    Playtest<Fireworks> test;
    test.game().particles.emit(
        {20, 100},
        {.count = 50, .size = 2, .speed = 10, .heading = 90, .spread = 20, .life = 99, .drag = 0});
    test.play(10);
    EXPECT_GT(lit(test.picture()), 100);
    EXPECT_EQ(lit(test.picture(), {66, 79, 58, 42}), lit(test.picture()));
}

TEST(Particles, FallWithGravityAndAreSlowedByDrag) {
    Playtest<Fireworks> falling;
    Playtest<Fireworks> dragged;
    falling.game().particles.emit({100, 20},
                                  {.speed = 0, .life = 99, .drag = 0, .gravity = {0, 1}});
    dragged.game().particles.emit({100, 100}, {.speed = 10, .life = 99, .drag = 0.5F});
    falling.play(11);
    dragged.play(11);
    EXPECT_NE(falling.picture().at(100, 20 + 55), black);
    EXPECT_GT(lit(dragged.picture()), 0);
    EXPECT_EQ(lit(dragged.picture(), {76, 76, 48, 48}), lit(dragged.picture()));
}

TEST(Particles, EveryShapeIsDrawnInItsColor) {
    using enum ParticleShape;
    for (const ParticleShape shape : {disc, square, spark, ring}) {
        Playtest<Fireworks> test;
        test.game().particles.emit({100, 100}, {.color = red, .shape = shape, .size = 30});
        test.play(4);
        EXPECT_GT(count_pixels(test.picture(), red), 20) << static_cast<int>(shape);
    }
}

TEST(Particles, NeverPassTheirCapacityOrAllocate) {
    Particles particles{64};
    Particles copy = particles;
    Particles none{0};
    const std::size_t before = test::allocations();
    for (Particles* each : {&particles, &copy, &none}) {
        each->emit({}, {.count = 1000});
        each->update();
    }
    copy = particles;
    EXPECT_EQ(test::allocations(), before);
    EXPECT_EQ(copy.size(), 64);
    EXPECT_EQ(none.size(), 0);
}

TEST(Particles, LeaveTheChecksumAlone) {
    Playtest<Fireworks> plain;
    Playtest<Fireworks> showy;
    showy.game().particles.emit({100, 100}, {});
    showy.game().shake.start(5);
    plain.play(3);
    showy.play(3);
    EXPECT_EQ(plain.run.hash(), showy.run.hash());
}

TEST(Shake, MovesThePictureWithinItsStrengthAndDiesAway) {
    Playtest<Fireworks> test;
    test.game().marker = true;
    const Picture still = test.picture();
    test.game().shake.start(8);
    test.play(1);
    EXPECT_NE(test.picture(), still);
    EXPECT_EQ(lit(test.picture(), {82, 82, 36, 36}), 400);
    test.play(30);
    EXPECT_EQ(test.picture(), still);
}

struct Scoring {
    static constexpr Info info{.field = {200, 200}};

    Popups popups{2};

    void update(Tick& /*tick*/) { popups.update(); }
    void draw(Canvas& canvas) const { popups.draw(canvas); }
};

TEST(Popups, RiseAndEnd) {
    Playtest<Scoring> test;
    test.game().popups.show({100, 150}, "+100", {.rise = 100, .life = 20});
    EXPECT_GT(lit(test.picture(), {70, 140, 60, 20}), 0);
    test.play(19);
    EXPECT_GT(lit(test.picture()), 0);
    EXPECT_EQ(lit(test.picture(), {70, 40, 60, 20}), lit(test.picture()));
    test.play(1);
    EXPECT_EQ(lit(test.picture()), 0);
}

TEST(Popups, StayInViewAndTheOldestGivesWay) {
    Playtest<Scoring> test;
    for (const Vec2 at : {Vec2{100, 100}, Vec2{-50, -50}, Vec2{250, 250}}) {
        test.game().popups.show(at, "+100");
    }
    const int top_left = lit(test.picture(), {0, 0, 50, 20});
    const int bottom_right = lit(test.picture(), {150, 180, 50, 20});
    EXPECT_GT(min(top_left, bottom_right), 50);
    EXPECT_EQ(lit(test.picture()), top_left + bottom_right);
}

} // namespace
} // namespace tama
