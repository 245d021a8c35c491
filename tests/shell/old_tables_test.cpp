// The arcade's games have gained options since tama 0.1.0 named their score tables.
#include "shell/score_mode.hpp"
#include "shell/simulated_app.hpp"

#include <breakout/breakout.hpp>
#include <danmaku/danmaku.hpp>
#include <squash/squash.hpp>
#include <stones/stones.hpp>
#include <tennis/tennis.hpp>

namespace tama::test {
namespace {

class OldTables : public SimulatedApp {
protected:
    static void expect_kept(const GameType& game, const std::string& name,
                            const OptionValues& options = {}) {
        Scores scores{PlayerFolders::from_environment(), game.info.name};
        scores.add(name, 5, "OLD");
        EXPECT_EQ(score_mode(tama::Run{game, {.options = options}}, scores), name)
            << game.info.name;
        EXPECT_NE(mode_title(game, name), name) << "it is not read back into options";
    }
};

TEST_F(OldTables, KeepTheRunsOfTheirOptions) {
    expect_kept(game_type<breakout::Game>, "");
    expect_kept(game_type<squash::Game>, "");
    expect_kept(game_type<stones::Game>, "");
    expect_kept(game_type<tennis::Game>, "");
    const GameType& shooter = game_type<danmaku::Game>;
    expect_kept(shooter, "normal");
    expect_kept(shooter, "lunatic endless", {{"difficulty", "lunatic"}, {"endless", "true"}});
    expect_kept(shooter, "normal practice 2", {{"practice", "2"}});
    expect_kept(shooter, "hard practice 2 phase 3",
                {{"difficulty", "hard"}, {"practice", "2"}, {"phase", "3"}});
}

} // namespace
} // namespace tama::test
