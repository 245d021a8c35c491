// Whatever ends a run, or spoils one output, what can be saved is saved.
#include "platform/files.hpp"
#include "support/pseudo_terminal.hpp"
#include "support/virtual_screen.hpp"

#include <tama/replay.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

namespace tama::test {
namespace {

using testing::HasSubstr;

class LostWork : public testing::Test {
protected:
    Arguments with_outputs(Arguments more) const {
        more.insert(more.begin(), {sample, "--record", file, "--gif", folder.path("g"),
                                   "--gif-width", "16", "--screenshot", folder.path("s")});
        return more;
    }

    bool is_under_way() const { return std::filesystem::exists(file + ".part"); }

    void expect_all_saved() const {
        EXPECT_FALSE(Replay::open(file).cut_short());
        EXPECT_FALSE(is_under_way());
        EXPECT_THAT(folder.read("g"), testing::EndsWith(";"));
        EXPECT_THAT(folder.read("s"), testing::StartsWith("\x89PNG"));
        for (const char* name : {"r", "g", "s"}) std::filesystem::remove(folder.path(name));
    }

    TempFolder folder;
    std::string file = folder.path("r");
    std::string sample = built_path("tests/shell/sample_game");
    const char* const long_run = "5000000";
};

TEST_F(LostWork, ASignalSavesEveryOutputWithNoDisplayAndInAWindow) {
    const VirtualScreen screen;
    for (const char* display : {"none", "window"}) {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            Process game{with_outputs({"--display", display, "--ticks", long_run}),
                         {screen.variable()}};
            ASSERT_TRUE(eventually([&] { return is_under_way(); }));
            game.signal(signal);
            EXPECT_EQ(game.wait().status, 128 + signal) << display;
            expect_all_saved();
        }
    }
}

TEST_F(LostWork, ASignalSavesEveryOutputInATerminal) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        PseudoTerminal terminal{with_outputs({"--ticks", long_run})};
        ASSERT_TRUE(terminal.until([&] { return is_under_way(); }));
        signal == SIGINT ? terminal.type("\x03") : terminal.process().signal(signal);
        EXPECT_EQ(terminal.finish(), 128 + signal);
        expect_all_saved();
    }
}

TEST_F(LostWork, AStuckGameIsEndedAndItsReplayHasTheTick) {
    for (const bool twice : {false, true}) {
        Process game{with_outputs({"--display", "none", "--ticks", "200", "--mishap", "loop"})};
        ASSERT_TRUE(eventually([&] { return game.err() == "looping\n"; }));
        game.signal(SIGTERM);
        if (twice) {
            ASSERT_TRUE(eventually([&] {
                game.signal(SIGTERM);
                return game.err() != "looping\n";
            }));
        }
        EXPECT_EQ(game.wait().status, 128 + SIGTERM);
        EXPECT_EQ(Replay::open(file + ".part").ticks(), 100);
    }
}

TEST_F(LostWork, AReplayHasTheTickThatCrashedAndSaysSo) {
    for (const auto& [mishap, cause] :
         {std::pair{"null", "SIGSEGV"}, {"throw", "the bug"}, {"exit", "it called exit"}}) {
        // A game that calls `exit` unwinds nothing, so the GIF's thread cannot be joined.
        const Arguments environment = std::string_view{mishap} == "exit"
                                          ? Arguments{"TSAN_OPTIONS=report_thread_leaks=0"}
                                          : Arguments{};
        const Outcome played = run_program(
            with_outputs({"--display", "none", "--ticks", "200", "--mishap", mishap}), environment);
        EXPECT_NE(played.status, 0);
        EXPECT_THAT(played.err, HasSubstr("is " + file + ".part"));
        const Replay replay = Replay::open(file + ".part");
        EXPECT_EQ(replay.ticks(), 100);
        EXPECT_EQ(replay.crash(), cause);

        const Outcome again = run_program({sample, "--replay", file + ".part", "--verify"});
        EXPECT_EQ(again.status, played.status);
        EXPECT_THAT(again.err, HasSubstr("crashed at tick 100"));
    }
    EXPECT_EQ(Replay::open(file + ".unfinished").crash(), "the bug"); // of the run before
    EXPECT_THAT(folder.read("g"), testing::EndsWith(";")); // the exception left time for that
}

TEST_F(LostWork, ACrashInDrawNamesItsFileThenAndAtTheNextRunAndComesAgainWithNoDisplay) {
    const std::string left = folder.path("tama/sample_game/last.replay.part");
    {
        PseudoTerminal terminal{{sample, "--mishap", "draw"},
                                {.environment = {"XDG_DATA_HOME=" + folder.path()}}};
        ASSERT_TRUE(terminal.shows("Play"));
        terminal.type("\r");
        EXPECT_EQ(terminal.finish(), 128 + SIGABRT);
        EXPECT_TRUE(terminal.shows("to report it, send"));
    }
    EXPECT_EQ(run_program({sample, "--replay", left, "--verify"}).status, 128 + SIGABRT);

    PseudoTerminal terminal{{sample}, {.environment = {"XDG_DATA_HOME=" + folder.path()}}};
    ASSERT_TRUE(terminal.shows("Play"));
    terminal.type("\r");
    EXPECT_TRUE(terminal.shows("The last run crashed"));
    EXPECT_EQ(Replay::open(folder.path("tama/sample_game/unfinished.replay")).crash(), "SIGABRT");
}

TEST_F(LostWork, OnlyTheBadOutputFails) {
    for (const std::string bad : {"--gif", "--record", "--screenshot", "--wav"}) {
        const Outcome outcome = run_program(
            with_outputs({"--display", "none", "--ticks", "600", "--json", bad, "/dev/full"}));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("/dev/full: cannot write"));
        EXPECT_THAT(outcome.out, HasSubstr("\"ticks\":600"));
        for (const auto& [option, name] :
             {std::pair{"--record", "r"}, {"--gif", "g"}, {"--screenshot", "s"}}) {
            EXPECT_EQ(std::filesystem::remove(folder.path(name)), option != bad) << bad << option;
        }
    }
}

TEST_F(LostWork, AClosedPipeDoesNotCostTheRecording) {
    run_program({"/bin/sh", "-c",
                 R"("$0" --display none --ticks 9000 --trace --record "$1" | head -1)", sample,
                 file});
    EXPECT_EQ(Replay::open(file).ticks(), 9000);
}

TEST_F(LostWork, AnImageGivenByItsPathTravelsWithTheReplay) {
    const std::string image = folder.path("ball.png");
    std::filesystem::copy(source_path("games/breakout/assets/ball.png"), image);
    ASSERT_EQ(
        run_program(with_outputs({"--display", "none", "--ticks", "5", "--image", image})).status,
        0);
    std::filesystem::remove(image);
    EXPECT_EQ(
        run_program({sample, "--replay", file, "--verify", "--screenshot", folder.path("again")})
            .status,
        0);
    EXPECT_TRUE(folder.read("again") == folder.read("s"));
}

TEST_F(LostWork, ACrashWhileMuchContentIsBeingPackedStillLeavesItsReplay) {
    const std::string image =
        read_file(source_path("games/breakout/assets/ball.png")) + std::string(8 * mebibyte, 'x');
    const Arguments large{sample,
                          "--display",
                          "none",
                          "--record",
                          file,
                          "--image",
                          folder.write("large.png", image),
                          "--ticks"};
    for (const char* ticks : {"99", "100"}) {
        Arguments command = large;
        command.insert(command.end(), {ticks, "--mishap", "null"});
        run_program(command);
    }
    EXPECT_EQ(Replay::open(file).ticks(), 99);
    EXPECT_EQ(Replay::open(file + ".part").crash(), "SIGSEGV");
}

TEST_F(LostWork, TheFirstRunOfAGameWithNoTitleIsRecorded) {
    PseudoTerminal terminal{{built_path("tests/shell/titleless_game")},
                            {.environment = {"XDG_DATA_HOME=" + folder.path()}}};
    ASSERT_TRUE(terminal.shows("Top ten"));
    EXPECT_EQ(Replay::open(folder.path("tama/titleless/last.replay")).ticks(), 3);
}

} // namespace
} // namespace tama::test
