#include "squash/squash.hpp"

#include "support/allocations.hpp"
#include "support/title_test.hpp"

#include <tama/testing.hpp>

#include <gmock/gmock.h>

namespace squash {
namespace {

class GrowingSquash : public testing::Test {
protected:
    void move_ball_once() {
        state.waiting = false;
        for (const tama::Vec2i from = state.ball.at; state.ball.at == from;) test.play(1);
    }

    /// Brings the ball down at this column, with the paddle at 40.
    void drop(int x) {
        state.paddle = {.x = 40, .goal = 40};
        state.ball = {{x, 21}, {1, 1}};
        move_ball_once();
    }

    tama::Playtest<Game> test{{.options = {{"grow", "true"}}}};
    State& state = test.game().state;
};

TEST_F(GrowingSquash, TheBallRidesThePaddleUntilAKeyOrAClickServes) {
    test.play(1000, "1 +left");
    EXPECT_EQ(state.ball.at, (tama::Vec2i{29, 21}));
    for (const char* script : {"1 +fire", "1 +up", "1 +click"}) {
        tama::Playtest<Game> served = test;
        served.play(20, script);
        EXPECT_EQ(served.game().state.ball.at, (tama::Vec2i{26, 18})) << script;
    }
}

TEST_F(GrowingSquash, EverySixthReturnWidensTheCourtUpToTheGrid) {
    for (const int width : {32, 40, 48, 56, 64, 72, 78, 78, 78, 78}) {
        for (int count = 0; count < 6; ++count) {
            ASSERT_EQ(state.court.last_column + 1 - state.court.first_column, width);
            drop(40);
        }
        EXPECT_NE(state.court.bricks, Court{}.bricks);
    }
    EXPECT_EQ(test.game().saved->level, 10);
    EXPECT_EQ(test.game().saved->rally, 60);
}

TEST_F(GrowingSquash, ABrickTurnsTheBallAndScoresByTheTail) {
    state.court = court_at(2);
    state.tail = 8;
    state.ball = {{40, 5}, {1, -1}};
    move_ball_once();
    EXPECT_EQ(state.ball.at, (tama::Vec2i{41, 6}));
    EXPECT_FALSE(state.court.has_brick({41, 4}));
    EXPECT_TRUE(state.court.has_brick({44, 4}));
    EXPECT_EQ(state.score, 3 * 20);
}

TEST_F(GrowingSquash, FoodLengthensTheTail) {
    state.food = state.ball.at + state.ball.heading;
    move_ball_once();
    EXPECT_EQ(state.tail, 1);
}

TEST_F(GrowingSquash, AMissCostsTheTailAndOneOfThreeBalls) {
    for (const int spare : {1, 0}) {
        state.tail = 5;
        drop(26);
        move_ball_once();
        EXPECT_TRUE(state.waiting);
        EXPECT_EQ(state.spare_balls, spare);
        EXPECT_EQ(state.tail, 0);
        EXPECT_FALSE(test.run.over());
    }
    drop(26);
    move_ball_once();
    EXPECT_TRUE(test.run.over());
}

TEST_F(GrowingSquash, TheBotReachesTheWidestRoomsWithoutAllocatingAndLosesInTheEnd) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        tama::Run played{tama::game_type<Game>, {.seed = seed, .options = {{"grow", "true"}}}};
        const State& now = played.game<Game>().state;
        const std::size_t before = tama::test::allocations();
        while (!played.over() && played.ticks() < 100'000) {
            played.step(played.bot_input());
            ASSERT_FALSE(now.court.has_brick(now.ball.at));
            ASSERT_EQ(now.ball.at.x,
                      tama::clamp(now.ball.at.x, now.court.first_column, now.court.last_column));
        }
        EXPECT_EQ(tama::test::allocations(), before);
        EXPECT_TRUE(played.over());
        EXPECT_GE(now.court.level, 6);
        EXPECT_GT(now.meals, 20);
    }
}

TEST(SquashTitle, ClassicWaitsForTheServe) {
    using enum tama::Action;
    tama::test::TitleTest<Game> title;
    EXPECT_TRUE(title.tap(fire).options.value().grow);
    title.tap(right);
    EXPECT_EQ(title.tap(fire).go, tama::Go::nowhere);
    title.wait(600);
    EXPECT_FALSE(title.tap(fire).options.value().grow);
}

} // namespace
} // namespace squash
