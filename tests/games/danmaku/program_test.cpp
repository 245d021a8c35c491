// Danmaku through the `tama` program.
#include "arena.hpp"
#include "support/pseudo_terminal.hpp"

namespace danmaku::test {
namespace {

using tama::test::run_tama;

TEST(DanmakuProgram, CheckNamesTheFileLineAndCauseOfABadStage) {
    const TempFolder folder;
    const std::string good = tama::test::source_path("games/danmaku/assets/stages/2.toml");
    const std::string bad = folder.write("bad.toml", "name = 'Bad'\nbackdrop = 'sea'\n");
    EXPECT_EQ(run_tama({"check", good}).status, 0);
    const auto outcome = run_tama({"check", bad});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, bad + ":2: 'backdrop' must be one of tide, works, stars, not \"sea\"\n");
}

TEST(DanmakuProgram, InATerminalFireAndSlowAreTogglesAndShowTheirState) {
    tama::test::PseudoTerminal terminal{{tama::test::built_path("tama"), "danmaku"},
                                        {.size = {200, 50}}};
    ASSERT_TRUE(terminal.shows("fps:"));
    ASSERT_TRUE(terminal.shows("Press S to start"));
    terminal.type("s");
    ASSERT_TRUE(terminal.shows("Graze"));
    for (const std::string_view key : {"z", "v"}) {
        terminal.type(key);
        ASSERT_TRUE(terminal.shows(" ON"));
        terminal.type(key);
        ASSERT_TRUE(terminal.stops_showing(" ON"));
    }
}

} // namespace
} // namespace danmaku::test
