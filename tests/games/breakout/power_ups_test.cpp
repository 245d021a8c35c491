#include "table.hpp"

#include <gtest/gtest.h>

#include <set>

namespace breakout {
namespace {

TEST(BreakoutPowerUps, ACapsuleFallsAndIsCaughtOrLost) {
    Table table;
    table.game.capsules.add({Power::extra_life, {470, 500}});
    table.game.capsules.add({Power::narrow, {480, 500}});
    table.step(20);
    EXPECT_EQ(table.game.capsules[0].at.y, 550);
    table.step(40);
    EXPECT_TRUE(table.game.capsules.empty());
    EXPECT_EQ(table.game.lives, 4);
    EXPECT_EQ(table.game.paddle.width, 100);
    EXPECT_EQ(table.game.score, 50);
}

TEST(BreakoutPowerUps, EveryKindFallsFromBricks) {
    tama::Run run = start_run();
    Game& game = run.game<Game>();
    game.lives = 99;
    std::set<Power> seen;
    while (!run.over()) {
        run.step(run.bot_input());
        for (const Capsule& capsule : game.capsules) seen.insert(capsule.power);
    }
    EXPECT_EQ(seen.size(), 9U);
}

TEST(BreakoutPowerUps, WideAndNarrowReplaceEachOtherAndRunOut) {
    Table table;
    table.point_at(0);
    table.game.gain(Power::wide);
    EXPECT_EQ(table.game.paddle.box(), (Rect{0, 580, 150, 20}));
    table.game.gain(Power::narrow);
    table.step(599);
    EXPECT_EQ(table.game.paddle.width, 65);
    table.step();
    EXPECT_EQ(table.game.paddle.width, 100);
}

TEST(BreakoutPowerUps, SlowAndFastChangeTheVelocityThatTheBallMovesBy) {
    for (const auto& [power, factor] : {std::pair{Power::slow, 0.7F}, {Power::fast, 1.35F}}) {
        Table table;
        table.shoot({100, 400}, 120);
        table.game.gain(Power::slow);
        table.game.gain(power);
        table.step();
        EXPECT_NEAR(table.ball().velocity.length(), usual_speed * factor, 1e-5);
        EXPECT_EQ(table.ball().at, (Vec2{100, 400} + table.ball().velocity));

        table.game.ticks_left[power] = 1;
        table.step();
        EXPECT_NEAR(table.ball().velocity.length(), usual_speed, 1e-5);
    }
}

TEST(BreakoutPowerUps, AStickyPaddleHoldsTheBallWhereItLands) {
    Table table;
    table.game.gain(Power::sticky);
    table.shoot({425, 550}, 180);
    table.step(10);
    table.point_at(200);
    EXPECT_EQ(table.ball().at, (Vec2{225, 567.5F}));
    EXPECT_EQ(table.ball().velocity, Vec2{});
    table.hold(tama::Action::fire);
    EXPECT_NEAR(table.ball().velocity.heading(), 30, 1e-3);
    EXPECT_NEAR(table.ball().velocity.length(), usual_speed, 1e-5);
}

TEST(BreakoutPowerUps, PassThroughPloughsOnUntilASolidBrick) {
    Table table{"2 2\n1 2\n2 2\n2 2"};
    table.game.gain(Power::pass_through);
    table.shoot({200, 320}, 0);
    table.step(24);
    EXPECT_EQ(table.game.wall.left(), 5);
    EXPECT_LT(table.ball().velocity.y, 0);
    table.step(4);
    EXPECT_GT(table.ball().velocity.y, 0);
}

TEST(BreakoutPowerUps, WithMultiballOnlyTheLastBallCostsALife) {
    Table table;
    table.game.paddle.x = 50;
    table.shoot({500, 400}, 180);
    table.game.gain(Power::multiball);
    ASSERT_EQ(table.game.balls.size(), 3U);
    for (const Ball& ball : table.game.balls)
        EXPECT_NEAR(ball.velocity.length(), usual_speed, 1e-5);

    table.step(36);
    EXPECT_EQ(table.game.balls.size(), 2U);
    EXPECT_EQ(table.game.lives, 3);
    table.step(5);
    EXPECT_EQ(table.game.balls.size(), 1U);
    EXPECT_EQ(table.game.lives, 2);
}

TEST(BreakoutPowerUps, BallsAndLivesHaveLimits) {
    Table table;
    for (int count = 0; count < 10; ++count) {
        table.game.gain(Power::multiball);
        table.game.gain(Power::extra_life);
    }
    EXPECT_EQ(table.game.balls.size(), 9U);
    EXPECT_EQ(table.game.lives, 9);
}

TEST(BreakoutPowerUps, ALostLifeEndsThem) {
    Table table;
    table.shoot({100, 600}, 180);
    table.game.gain(Power::wide);
    table.game.gain(Power::fast);
    table.game.capsules.add({Power::slow, {400, 100}});
    table.step(5);
    table.hold(tama::Action::fire);
    EXPECT_EQ(table.game.paddle.width, 100);
    EXPECT_EQ(table.ball().velocity, Ball::serve);
    EXPECT_TRUE(table.game.capsules.empty());
}

} // namespace
} // namespace breakout
