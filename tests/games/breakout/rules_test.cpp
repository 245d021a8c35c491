#include "table.hpp"

#include <gmock/gmock.h>

namespace breakout {
namespace {

using tama::Action;

TEST(BreakoutRules, TheStartingState) {
    EXPECT_THAT(start_run().state_json(),
                testing::MatchesRegex(R"(\{"lives":3,"level":1,"bricks":99,"solid":7,)"
                                      R"("paddle":\{"x":400(\.0)?,"w":100(\.0)?\},"balls":\[\{)"
                                      R"("x":400(\.0)?,"y":567\.5,"vx":0(\.0)?,"vy":0(\.0)?,.*)"));
}

TEST(BreakoutRules, ThePaddleRuns500ASecondInsideTheFieldAndCarriesTheBall) {
    Table table;
    table.hold(Action::left, 30);
    EXPECT_NEAR(table.game.paddle.x, 150, 1e-3);
    EXPECT_EQ(table.ball().at, (Vec2{table.game.paddle.x, 567.5F}));
    table.hold(Action::left, 30);
    EXPECT_EQ(table.game.paddle.x, 50);
    table.hold(Action::right, 100);
    EXPECT_EQ(table.game.paddle.x, 750);
}

TEST(BreakoutRules, ThePaddleFollowsThePointerOnlyWhenItMoves) {
    Table table;
    table.point_at(-40);
    EXPECT_EQ(table.game.paddle.x, 50);
    table.point_at(200);
    EXPECT_EQ(table.game.paddle.x, 200);

    tama::InputFrame input = table.run.last_input();
    input.players[0].held = tama::InputFrame::bit(Action::right);
    table.run.step(input);
    EXPECT_NEAR(table.game.paddle.x, 200 + 500.0 / 60, 1e-3);
}

TEST(BreakoutRules, FireOrAClickServes) {
    for (const Action action : {Action::fire, Action::click}) {
        Table table;
        table.step(100);
        EXPECT_EQ(table.ball().at, (Vec2{400, 567.5F}));
        table.hold(action);
        EXPECT_EQ(table.ball().velocity, (Vec2{100.0F / 60, -350.0F / 60}));
        EXPECT_EQ(table.ball().at, (Vec2{400, 567.5F} + table.ball().velocity));
        EXPECT_EQ(table.run.cues().size(), 1U);
    }
}

TEST(BreakoutRules, WhereTheBallMeetsThePaddleSetsItsAngle) {
    for (const auto& [aside, heading] : {std::pair{0.0F, 0.0F}, {25, 30}, {-50, 300}, {56, 60}}) {
        Table table;
        table.shoot({400 + aside, 550}, 180);
        table.step(5);
        EXPECT_NEAR(table.ball().velocity.heading(), heading, 1e-3);
        EXPECT_NEAR(table.ball().velocity.length(), usual_speed, 1e-5);
    }
}

TEST(BreakoutRules, TheFieldsEdgesMirrorTheBall) {
    Table table{"0 0 0 0 0 2"};
    table.shoot({14, 15}, 315);
    const Vec2 before = table.ball().velocity;
    table.step();
    EXPECT_EQ(table.ball().velocity, -before);
    EXPECT_NEAR(table.ball().at.x, 25 - (14 + before.x), 1e-3);
}

TEST(BreakoutRules, ASeamReflectsOnceAndBreaksOneBrick) {
    Table table{"2 2"};
    table.shoot({400, 315}, 0);
    table.step(3);
    EXPECT_EQ(table.ball().velocity, (Vec2{0, Ball::serve.length()}));
    EXPECT_EQ(table.game.wall.left(), 1);
    EXPECT_EQ(table.game.score, 10);
}

TEST(BreakoutRules, ASolidBrickStays) {
    Table table{"1 2"};
    table.shoot({200, 315}, 0);
    table.step();
    EXPECT_GT(table.ball().velocity.y, 0);
    EXPECT_TRUE(table.game.wall.has_brick(0));
    EXPECT_EQ(table.game.score, 0);
}

TEST(BreakoutRules, BricksAreWorthMoreUntilTheNextReturn) {
    Table table;
    for (const float x : {80.0F, 240.0F, 400.0F}) {
        table.shoot({x, 315}, 0);
        table.step();
    }
    EXPECT_EQ(table.game.score, 10 + 20 + 30);
    table.shoot({400, 565}, 180);
    table.step();
    table.shoot({560, 315}, 0);
    table.step();
    EXPECT_EQ(table.game.score, 70);
}

TEST(BreakoutRules, ThreeMissesEndTheGame) {
    Table table;
    for (int lives = 3; lives > 0; --lives) {
        EXPECT_EQ(table.game.lives, lives);
        EXPECT_FALSE(table.run.over());
        EXPECT_EQ(table.ball().mode, Ball::Mode::waiting);
        table.shoot({100, 590}, 180);
        table.step(4);
    }
    EXPECT_TRUE(table.run.over());
    table.hold(Action::fire, 300);
    EXPECT_EQ(table.game.lives, 0);
}

TEST(BreakoutRules, TheGameEndsTwoSecondsAfterTheLastBrick) {
    Table table{"2"};
    table.shoot({400, 315}, 0);
    table.hold(Action::fire, 120);
    EXPECT_TRUE(table.game.won());
    EXPECT_FALSE(table.run.over());
    EXPECT_EQ(table.ball().velocity, Vec2{});
    table.step();
    EXPECT_TRUE(table.run.over());
    EXPECT_EQ(table.game.score, 10 + 1000 + 3 * 2000);
}

TEST(BreakoutRules, AFastPaddleNeitherSwallowsNorPinchesTheBall) {
    Table table;
    tama::Random random{5};
    for (int trial = 0; trial < 3'000; ++trial) {
        const float side = trial % 2 == 0 ? 0 : 800;
        const Vec2 from = random.point_in({tama::max(side - 115, 0) + 12.5F, 560, 90, 40});
        table.game.lives = 3;
        table.game.paddle.x = tama::lerp(side, 400.0F, 0.45F);
        table.shoot(from, random.between(110, 250));

        for (int tick = 0; tick < 8; ++tick) {
            if (trial % 4 < 2) {
                table.point_at(tama::lerp(side, 400.0F, random.between(0, 0.3F)));
            } else {
                table.hold(side == 0 ? Action::left : Action::right);
            }
            const Ball& ball = table.ball();
            if (!ball.flying()) break;
            ASSERT_FALSE(tama::overlaps(ball.disc(), table.game.paddle.box())) << trial;
            ASSERT_NEAR(ball.at.x, 400, 387.501) << trial;
            ASSERT_NEAR(ball.velocity.length(), usual_speed, 1e-4) << trial;
        }
    }
}

TEST(BreakoutRules, ABallInALoopIsNudgedOutOfIt) {
    Table table{"0 0 0 0 2\n0 0 0 0 0\n0 0 1 0 0"};
    table.shoot({400, 100}, 0);
    table.step(450);
    EXPECT_EQ(table.ball().at.x, 400);
    while (table.ball().flying() && table.ball().at.y < 320) table.step();
    EXPECT_TRUE(table.ball().flying());
}

TEST(BreakoutRules, ABallThatCannotGetOutComesBackAtNoCost) {
    Table table{"1 0 1 2\n1 1 1 0"};
    table.shoot({300, 70}, 20);
    table.step(40 * 60 + 1);
    EXPECT_EQ(table.ball().mode, Ball::Mode::waiting);
    EXPECT_EQ(table.game.lives, 3);
}

TEST(BreakoutRules, ACornerNeverLeavesTheBallFlyingLevel) {
    Table table{"1 0 0 2"};
    table.shoot({200 + 8.84F, 312}, 0);
    table.step();
    EXPECT_NEAR(tama::abs(table.ball().velocity.y), usual_speed * tama::sin_degrees(18), 1e-4);
    EXPECT_NEAR(table.ball().velocity.length(), usual_speed, 1e-5);
}

TEST(BreakoutRules, TheChecksumKnowsWhichBricksAreGone) {
    tama::Run left = start_run();
    tama::Run right = left;
    left.game<Game>().wall.remove(0);
    right.game<Game>().wall.remove(1);
    EXPECT_NE(left.hash(), right.hash());
}

} // namespace
} // namespace breakout
