// Whole games on a pseudo-terminal.
#include "shown.hpp"

#include "support/pseudo_terminal.hpp"
#include "support/virtual_screen.hpp"
#include "tennis/tennis.hpp"

#include <tama/run.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

namespace tama::test {
namespace {

/// The line that `--json` printed.
std::string summary_in(const std::string& output) {
    const std::size_t start = output.find("{\"game\"");
    if (start == std::string::npos) return "no summary in " + output;
    return output.substr(start, output.find_first_of("\r\n", start) - start);
}

TEST(TerminalGames, AScriptGivesTheSameHashOnEveryDisplay) {
    const TempFolder folder;
    const std::string script = folder.write("script", "2 +left\n9 -left\n30 pointer 310 200\n");
    const VirtualScreen desktop;
    for (const char* game : {"tennis", "squash"}) {
        const auto on = [&](const char* display) {
            return Arguments{built_path("tama"), game,   "--seed", "5",         "--ticks", "56",
                             "--input",          script, "--json", "--display", display};
        };
        const std::string unseen = summary_in(run_program(on("none")).out);
        EXPECT_THAT(unseen, testing::HasSubstr("\"ticks\":56"));

        Process window{on("window"), {desktop.variable()}};
        PseudoTerminal terminal{on("terminal")};
        EXPECT_EQ(terminal.finish(), 0);
        EXPECT_EQ(summary_in(terminal.output()), unseen);
        EXPECT_EQ(summary_in(window.wait().out), unseen);
    }
}

TEST(TerminalGames, WithNoWindowSquashIsPlayedHereAndWaitsForRoom) {
    PseudoTerminal terminal{{built_path("tama"), "squash", "--ticks", "5", "--json"},
                            {.size = {79, 24}}};
    ASSERT_TRUE(terminal.shows("needs 80x24, has 79x24"));
    std::this_thread::sleep_for(std::chrono::milliseconds{300}); // five ticks would be over by now
    terminal.resize({80, 24});
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_THAT(terminal.output(), testing::HasSubstr("SCORE"));
    EXPECT_THAT(summary_in(terminal.output()), testing::HasSubstr("\"ticks\":5,"));
}

TEST(TerminalGames, TennisFollowsKeysAndMouseAndPausesAfterAStop) {
    PseudoTerminal terminal{{built_path("tama"), "tennis"}};
    const auto bar_is_at = [&](int column) {
        return terminal.until(
            [&] { return terminal.screen().cell({column, 23}).half(true) == white; });
    };
    for (const char* row : {"> Match", "> Two players"}) {
        ASSERT_TRUE(terminal.shows(row));
        terminal.type(keys::down);
    }
    ASSERT_TRUE(terminal.shows("> Solo"));
    terminal.type(keys::enter);
    ASSERT_TRUE(terminal.shows("Down stops"));
    terminal.type(keys::enter);
    ASSERT_TRUE(terminal.shows("km/h"));
    terminal.type("z");
    ASSERT_TRUE(bar_is_at(16));
    terminal.type("\x1b[<35;58;5M");
    ASSERT_TRUE(bar_is_at(60));
    terminal.process().signal(SIGSTOP);
    terminal.process().signal(SIGCONT);
    EXPECT_TRUE(terminal.shows("Paused"));
}

TEST(TerminalGames, TheTennisBallIsAlwaysInSightAt80By24) {
    for (const auto colors : {terminal::Colors::indexed_256, terminal::Colors::ansi_16}) {
        terminal::Shown screen{tennis::Game::info, {80, 24}, {.colors = colors}};
        tama::Run run{game_type<tennis::Game>};
        while (run.ticks() < 1'200) {
            for (int tick = 0; tick < 5; ++tick) run.step(run.bot_input());
            screen.show([&](Canvas& canvas) { run.draw(canvas); });
            const Vec2 ball =
                std::get<tennis::Solo>(run.game<tennis::Game>().mode).ball.at.as<float>() * 48 /
                500;
            bool seen = false;
            for (const Vec2 off :
                 {Vec2{-0.1F, -0.1F}, {0.1F, -0.1F}, {-0.1F, 0.1F}, {0.1F, 0.1F}}) {
                const Vec2i dot = (ball + off).as<int>();
                seen = seen || screen.dot(16 + dot.x, dot.y) == white;
            }
            ASSERT_TRUE(seen) << run.ticks() << "\n" << screen.text();
        }
    }
}

} // namespace
} // namespace tama::test
