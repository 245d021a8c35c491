#include "tennis/tennis.hpp"

#include "sim/input/controls.hpp"
#include "support/allocations.hpp"
#include "support/title_test.hpp"

#include <tama/picture.hpp>
#include <tama/run.hpp>

#include <gmock/gmock.h>

namespace tennis {
namespace {

using tama::Action;
using tama::Vec2d;

class Tennis : public testing::Test {
protected:
    void hold(Action action, int ticks) {
        tama::InputFrame input;
        input.players[0].held = tama::InputFrame::bit(action);
        while (ticks-- > 0) run.step(input);
    }

    void wait(int ticks) { hold(Action::fire, ticks); }

    /// Whether a ball thrown from here is returned by a still bar before it is lost.
    static bool is_returned(Vec2d at, Vec2d velocity, float bar_x = 250) {
        tama::Run trial{tama::game_type<Game>};
        Solo& played = std::get<Solo>(trial.game<Game>().mode);
        played.bar.x = bar_x;
        played.ball = {at, velocity};
        while (played.lives == 3 && played.returns == 0) trial.step();
        return played.returns == 1;
    }

    tama::Run run{tama::game_type<Game>};
    Solo& game = std::get<Solo>(run.game<Game>().mode);
};

TEST_F(Tennis, StartsWithTheBallInPlayAtTheCentre) {
    EXPECT_EQ(Game::info.field, (tama::Vec2{500, 500}));
    EXPECT_EQ(game.bar.box(), (tama::Rect{210, 490, 80, 5}));
    EXPECT_EQ(game.ball.box(), (tama::Rect{248, 248, 4, 4}));
    EXPECT_THAT(
        run.state_json(),
        testing::MatchesRegex(R"(\{"lives":3,"bar":\{"x":250(\.0)?\},"ball":\{"x":250(\.0)?,)"
                              R"("y":250(\.0)?,"vx":0(\.0)?,"vy":2(\.0)?,.*)"));
}

TEST_F(Tennis, TheBallMovesAndThenSpeedsUp) {
    wait(1);
    EXPECT_EQ(game.ball.at, (Vec2d{250, 252}));
    EXPECT_DOUBLE_EQ(game.ball.velocity.y, 2.001);
    game.ball.velocity.y = -3;
    wait(1);
    EXPECT_EQ(game.ball.at.y, 249);
    EXPECT_DOUBLE_EQ(game.ball.velocity.y, -3.001);
}

TEST_F(Tennis, TheBarMovesTenATickAndStaysInside) {
    hold(Action::left, 3);
    EXPECT_EQ(game.bar.x, 220);
    hold(Action::left, 30);
    EXPECT_EQ(game.bar.x, 40);
    hold(Action::right, 50);
    EXPECT_EQ(game.bar.x, 460);
}

TEST_F(Tennis, TheKeysAreZAndCOrTheArrows) {
    using enum tama::Key;
    const tama::Controls keys{Game::info.controls};
    EXPECT_THAT(keys.keys(0, Action::left), testing::IsSupersetOf({z, left}));
    EXPECT_THAT(keys.keys(0, Action::right), testing::IsSupersetOf({c, right}));
}

TEST_F(Tennis, TheBarFollowsThePointerOnlyWhenItMoves) {
    tama::InputFrame input;
    input.point_at({123, 9});
    run.step(input);
    EXPECT_EQ(game.bar.x, 123);
    input.players[0].held = tama::InputFrame::bit(Action::right);
    run.step(input);
    EXPECT_EQ(game.bar.x, 133);
    input.players[0].held = tama::InputFrame::bit(Action::click);
    input.point_at({900, -50});
    run.step(input);
    EXPECT_EQ(game.bar.x, 460);
}

TEST_F(Tennis, EveryFiftyFirstTickDrawsANewSidewaysSpeed) {
    std::array<int, 10> counts{};
    for (int tick = 1; tick <= 51 * 1000; ++tick) {
        game.ball.at = {250, 250};
        const double before = game.ball.velocity.x;
        run.step();
        const double now = game.ball.velocity.x;
        ASSERT_EQ(now != before, tick % 51 == 0) << tick;
        ASSERT_EQ(game.ball.at.x, 250 + before);
        ASSERT_TRUE(now >= -5 && now < 5);
        if (now != before) ++counts[static_cast<std::size_t>(now + 5)];
    }
    EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(65), testing::Lt(135))));
}

TEST_F(Tennis, TheBallBouncesOffTheSidesAndTheTop) {
    game.ball = {{3, 3}, {-4, -2}};
    wait(1);
    EXPECT_EQ(game.ball.at, (Vec2d{2, 2}));
    EXPECT_EQ(game.ball.velocity.x, 4);
    EXPECT_DOUBLE_EQ(game.ball.velocity.y, 2.001);
    EXPECT_EQ(run.cues().size(), 1U);
    game.ball = {{497, 100}, {4, 2}};
    wait(1);
    EXPECT_EQ(game.ball.at.x, 498);
    EXPECT_EQ(game.ball.velocity.x, -4);
}

TEST_F(Tennis, TheWallsComeAfterANewSidewaysSpeed) {
    for (int trial = 0; trial < 20; ++trial) {
        game.ball = {{3, 100}, {-4, 2}, 50};
        wait(1);
        EXPECT_GE(game.ball.velocity.x, 0);
        EXPECT_NE(game.ball.velocity.x, 4);
    }
}

TEST_F(Tennis, AReturnScoresOnceAndKeepsTheSpeed) {
    game.ball = {{250, 487}, {1, 2}};
    wait(1);
    EXPECT_DOUBLE_EQ(game.ball.velocity.y, -2.001);
    EXPECT_EQ(game.ball.velocity.x, 1);
    EXPECT_EQ(run.cues().size(), 1U);
    wait(10);
    EXPECT_EQ(run.score(), 1);
}

TEST_F(Tennis, TheBarReturnsExactlyWhatTouchesItAtAnySpeed) {
    for (const double speed : {2, 7, 50, 200, 480}) {
        for (const double y : {440.0, 461.3, 487.9}) {
            EXPECT_TRUE(is_returned({208.1, y}, {0, speed}));
            EXPECT_TRUE(is_returned({291.9, y}, {0, speed}));
            EXPECT_FALSE(is_returned({207.9, y}, {0, speed}));
            EXPECT_FALSE(is_returned({292.1, y}, {0, speed}));
        }
    }
    // It is where the ball passes the bar that counts, not where the tick leaves it.
    EXPECT_TRUE(is_returned({291, 487}, {4.9, 50}));
    EXPECT_FALSE(is_returned({296, 487}, {-4.9, 50}));
    EXPECT_TRUE(is_returned({2, 440}, {-5, 50}, 40));
}

TEST_F(Tennis, TheBarMovesBeforeTheBall) {
    game.ball = {{300, 487}, {0, 50}};
    hold(Action::right, 1);
    EXPECT_EQ(run.score(), 1);
}

TEST_F(Tennis, AMissCostsOneOfThreeBallsAndResetsSpeedAndCount) {
    for (const int left : {2, 1}) {
        game.ball = {{20, 499}, {3, 9}, 40};
        wait(1);
        EXPECT_EQ(game.lives, left);
        EXPECT_EQ(game.ball.at, (Vec2d{250, 250}));
        EXPECT_EQ(game.ball.velocity, (Vec2d{0, 2}));
        wait(50);
        EXPECT_EQ(game.ball.velocity.x, 0);
        wait(1);
        EXPECT_NE(game.ball.velocity.x, 0);
        EXPECT_FALSE(run.over());
    }
    game.ball = {{20, 499}, {3, 9}};
    wait(5);
    EXPECT_TRUE(run.over());
    EXPECT_EQ(game.lives, 0);
    EXPECT_EQ(run.score(), 0);
}

TEST_F(Tennis, BarAndBallAreDrawnWhiteOnBlackWhereTheyAre) {
    const tama::Picture frame = tama::picture(run);
    for (const auto [x, y] : {tama::Vec2i{210, 490}, {289, 494}, {248, 248}, {251, 251}}) {
        EXPECT_EQ(frame.at(x, y), tama::white);
    }
    for (const auto [x, y] :
         {tama::Vec2i{209, 490}, {290, 494}, {230, 489}, {230, 495}, {252, 252}}) {
        EXPECT_EQ(frame.at(x, y), tama::black);
    }
}

TEST_F(Tennis, TheBallLightsTheFloorAndIsLargerToTheEye) {
    wait(25);
    const tama::Picture frame = tama::picture(run);
    const tama::Vec2i at = game.ball.at.as<int>();
    EXPECT_EQ(frame.at(at.x + 3, at.y), tama::white);
    EXPECT_GT(frame.at(at.x + 30, at.y).b, frame.at(at.x + 120, at.y).b + 10);
}

TEST_F(Tennis, TheBotPlaysLongWithoutAllocatingAndLosesInTheEnd) {
    const std::size_t before = tama::test::allocations();
    while (!run.over() && run.ticks() < 500'000) run.step(run.bot_input());
    EXPECT_EQ(tama::test::allocations(), before);
    EXPECT_TRUE(run.over());
    EXPECT_GT(run.score(), 300);
}

TEST(TennisTitle, SoloWaitsForAKey) {
    tama::test::TitleTest<Game> title;
    for (const Action action : {Action::down, Action::down, Action::fire})
        EXPECT_EQ(title.tap(action).go, tama::Go::nowhere);
    title.wait(600);
    EXPECT_FALSE(title.tap(Action::left).options.value().is_match());
    EXPECT_EQ(title.tap(Action::fire).go, tama::Go::nowhere) << "it waits the next time too";
    EXPECT_TRUE(title.shown().go_back());
    EXPECT_FALSE(title.shown().go_back());
}

TEST(TennisTitle, GoesBackToTheRowThatLedOn) {
    tama::test::TitleTest<Game> title;
    const auto back_and_in_again = [&] {
        EXPECT_TRUE(title.shown().go_back());
        title.tap(Action::fire);
        return title.tap(Action::fire).options.value();
    };
    for (const Action action : {Action::fire, Action::down, Action::down, Action::fire})
        title.tap(action);
    EXPECT_EQ(back_and_in_again().rival, 3);
    for (const Action action : {Action::down, Action::fire}) title.tap(action);
    EXPECT_TRUE(back_and_in_again().versus);
}

} // namespace
} // namespace tennis
