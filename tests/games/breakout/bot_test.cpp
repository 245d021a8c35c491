#include "support/allocations.hpp"
#include "table.hpp"

#include <gtest/gtest.h>

namespace breakout {
namespace {

constexpr int minute = 60 * tama::ticks_per_second;

TEST(BreakoutBot, ClearsLevelOneWithItsThreeLives) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        tama::Run run = start_run({}, seed);
        while (!run.over() && run.game<Game>().level == 1 && run.ticks() < 5 * minute) {
            run.step(run.bot_input());
        }
        EXPECT_EQ(run.game<Game>().level, 2) << "seed " << seed;
    }
}

TEST(BreakoutBot, ClearsAllTenLevelsWithoutAllocating) {
    tama::Run run = start_run({}, 2);
    Game& game = run.game<Game>();
    game.lives = 99;
    const std::size_t before = tama::test::allocations();
    while (!run.over() && run.ticks() < 60 * minute) run.step(run.bot_input());
    EXPECT_EQ(tama::test::allocations(), before);
    EXPECT_TRUE(game.won());
    EXPECT_EQ(game.level, 10);
}

// Checks each tick against the rules as a reader of `--trace` would, power-ups and all.
TEST(BreakoutBot, EveryTickKeepsTheRules) {
    tama::Run run = start_run({}, 3);
    Game& game = run.game<Game>();
    game.lives = 99;
    while (!run.over() && run.ticks() < 60 * minute) {
        const auto before = game.balls;
        run.step(run.bot_input());
        const float factor = game.has(Power::slow) ? 0.7F : game.has(Power::fast) ? 1.35F : 1;
        for (const Ball& ball : game.balls) {
            if (!ball.flying()) continue;
            ASSERT_NEAR(ball.velocity.length(), usual_speed * factor, 1e-4) << run.ticks();
            const tama::Disc body{ball.at, Ball::radius - 0.01F};
            ASSERT_TRUE((Rect{0, 0, 800, 626}.grown(-body.radius).contains(ball.at)));
            ASSERT_FALSE(tama::overlaps(body, game.paddle.box())) << run.ticks();
            game.wall.sweep(body, {}, [&](int cell, const tama::Hit&) {
                FAIL() << "inside brick " << cell << " at tick " << run.ticks();
            });
        }
        if (before.size() == 1 && run.cues().empty() && before[0].flying()) {
            ASSERT_EQ(game.balls[0].at, before[0].at + game.balls[0].velocity) << run.ticks();
        }
    }
    EXPECT_TRUE(game.won());
}

/// A hundred seeds for each level. A ball is stuck if the rules have to call it back.
class BreakoutSeededGames : public testing::TestWithParam<int> {};

TEST_P(BreakoutSeededGames, ClearTheirLevelWithNoStuckBall) {
    const int level = GetParam();
    tama::Run owner = start_run();
    owner.game<Game>().start_level(level);
    owner.game<Game>().lives = 99;

    // Stepping copies of one game spares loading the images for each seed.
    for (int seed = level * 100; seed < level * 100 + 100; ++seed) {
        Game game = owner.game<Game>();
        tama::Random random{static_cast<std::uint64_t>(seed)};
        tama::InputFrame last;
        tama::Cues cues;
        const int recall = game.tuning->recall_ticks;
        int longest_idle = 0;
        for (int number = 1; game.level == level && !game.over(); ++number) {
            tama::Controller controller{last, number, 0};
            game.bot(controller);
            tama::Tick tick{number, last, controller.frame(), random, cues};
            game.update(tick);
            last = controller.frame();
            if (number > 20 * minute) FAIL() << "seed " << seed << " makes no end";
            if (number % 30 != 0) continue;
            cues.clear();
            for (const Ball& ball : game.balls) longest_idle = tama::max(longest_idle, ball.idle);
        }
        ASSERT_GT(game.lives, 0) << "seed " << seed;
        ASSERT_LT(longest_idle, recall - 30) << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Levels, BreakoutSeededGames, testing::Range(1, 11));

} // namespace
} // namespace breakout
