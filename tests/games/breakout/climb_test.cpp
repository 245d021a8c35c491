#include "amateur.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/title_test.hpp"

#include <gtest/gtest.h>

namespace breakout {
namespace {

tama::Run climb_from(int level, std::string saved = {}) {
    return tama::Run{tama::game_type<Game>,
                     {.options = {{"climb", std::to_string(level)}}, .saved = std::move(saved)}};
}

float serve_speed(tama::Run run) {
    tama::InputFrame input;
    input.players[0].held = tama::InputFrame::bit(tama::Action::fire);
    run.step(input);
    return run.game<Game>().balls[0].velocity.length();
}

TEST(BreakoutClimb, OnlyAClimbGetsFaster) {
    EXPECT_NEAR(serve_speed(climb_from(1)), usual_speed, 1e-5);
    EXPECT_NEAR(serve_speed(climb_from(10)), usual_speed * 1.36, 1e-4);
    tama::Run classic = start_run();
    classic.game<Game>().start_level(10);
    EXPECT_NEAR(serve_speed(classic), usual_speed, 1e-5);
}

TEST(BreakoutClimb, CannotStartPastTheLastLevel) {
    const tama::test::TempFolder folder;
    const tama::Start start{.options = {{"climb", "2"}, {"level", folder.write("a.txt", "2")}}};
    EXPECT_EQ(tama::test::error_of([&] { const tama::Run run{tama::game_type<Game>, start}; }),
              "--climb: the last level is 1");
}

// Levels go in pairs, as a few seeds cannot tell neighbours apart.
TEST(BreakoutClimb, GrowsHarderByStepsAndNoBrickIsALongWait) {
    double before = 0;
    for (int pair = 0; pair < 5; ++pair) {
        double lost = 0;
        for (const int level : {2 * pair + 1, 2 * pair + 2}) {
            const Ordeal ordeal = measure(climb_from(level).game<Game>(), 16);
            lost += ordeal.lives_lost / 2;
            EXPECT_LT(ordeal.longest_wait, 8.5) << "level " << level;
            EXPECT_LT(ordeal.last_five_seconds, 16) << "level " << level;
        }
        EXPECT_GT(lost, before) << "pair " << pair;
        EXPECT_LT(lost, before + 2.2) << "pair " << pair;
        before = lost;
    }
}

TEST(BreakoutClimb, LightningTakesTheLastBrickButNotWhileTheBallWaits) {
    Table table;
    for (int cell = 1; cell < table.game.wall.level().cells(); ++cell) {
        if (table.game.wall.is_breakable(cell)) table.game.wall.remove(cell);
    }
    table.step(600);
    table.shoot({400, 560}, 0);
    table.game.gain(Power::slow);
    table.step(179);
    EXPECT_EQ(table.game.level, 1);
    table.step();
    EXPECT_EQ(table.game.level, 2);
}

TEST(BreakoutClimb, StarsCountMissesAndOpenTheNextLevel) {
    const auto stars_after = [](int misses, const std::string& saved) {
        tama::Run run = climb_from(3, saved);
        Game& game = run.game<Game>();
        game.lives = 9;
        for (int miss = 0; miss < misses; ++miss) {
            game.balls[0] = {{100, 640}, {0, 1}, Ball::Mode::flying};
            run.step();
        }
        for (int cell = 0; game.wall.left() > 1; ++cell) {
            if (game.wall.is_breakable(cell)) game.wall.remove(cell);
        }
        while (game.level == 3 && !run.over()) run.step(run.bot_input());
        EXPECT_EQ(game.saved->reached(), 4);
        return game.saved->stars[2];
    };
    EXPECT_EQ(stars_after(0, ""), 3);
    EXPECT_EQ(stars_after(1, ""), 2);
    EXPECT_EQ(stars_after(4, ""), 1);
    EXPECT_EQ(stars_after(4, R"({"stars": [0, 0, 3]})"), 3);
}

TEST(BreakoutClimb, OnesOwnLevelsEarnNoStars) {
    Table table{"2"};
    table.shoot({400, 315}, 0);
    table.step(5);
    EXPECT_TRUE(table.game.won());
    EXPECT_EQ(table.game.saved->reached(), 1);
}

TEST(BreakoutTitle, TheCursorPassesOverLevelsThatAreNotThere) {
    tama::test::TitleTest<Game> title{tama::OptionValues{
        {"level", tama::test::source_path("games/breakout/assets/levels/03-gem.txt")}}};
    title.tap(tama::Action::left);
    EXPECT_EQ(title.shown().menu.chosen, 0);
    title.tap(tama::Action::right);
    EXPECT_EQ(title.shown().menu.chosen, Progress::levels);
}

} // namespace
} // namespace breakout
