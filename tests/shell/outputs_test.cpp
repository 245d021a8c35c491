// Outputs that meet inputs, pipes, and standard streams that are closed or full.
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace tama::test {
namespace {

using testing::HasSubstr;

class OddOutputs : public testing::Test {
protected:
    /// Runs a line of shell in the folder. `play GAME` starts a game with no display.
    Outcome shell(const std::string& line) const {
        const std::string prelude = R"(cd "$1"; program=$2; tama() { "$program" "$@"; }
            play() { tama "$@" --display none --seed 1; }; )";
        return run_program(
            {"/bin/sh", "-c", prelude + line, "sh", folder.path(), built_path("tama")});
    }

    TempFolder folder;
};

TEST_F(OddOutputs, WhatCannotBePrintedIsAFailure) {
    folder.write("level.txt", "2\n");
    ASSERT_EQ(shell("play tennis --record a.replay").status, 0);
    for (const std::string command : {"play tennis --trace", "play tennis --json", "tama --help",
                                      "tama check level.txt", "tama replay a.replay --verify"}) {
        const Outcome outcome = shell(command + " >/dev/full");
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.err, testing::EndsWith(": cannot write to standard output\n"));
    }
}

TEST_F(OddOutputs, AClosedStreamDoesNotLeakIntoAFile) {
    EXPECT_EQ(shell("play tennis --ticks 3 --screenshot clean.png").status, 0);
    EXPECT_EQ(shell("play tennis --ticks 3 --screenshot closed.png --stats <&- 2>&-").status, 0);
    EXPECT_EQ(folder.read("closed.png"), folder.read("clean.png"));
    EXPECT_EQ(shell("play tennis --ticks 3 --gif a.gif --json >&-").status, 1);
    EXPECT_THAT(folder.read("a.gif"), testing::Not(HasSubstr("seed")));
}

TEST_F(OddOutputs, TheExitStatusSurvivesAStandardErrorThatFails) {
    EXPECT_EQ(shell("play tennis --input missing.txt 2>&-").status, 1);
    EXPECT_EQ(shell("play tennis --unknown 2>/dev/full").status, 2);
}

TEST_F(OddOutputs, NoOutputReplacesAFileThatTheRunReads) {
    folder.write("levels/1.txt", "2\n");
    for (const std::string option : {"--record", "--screenshot", "--gif"}) {
        const Outcome outcome =
            shell("play breakout --ticks 1 --level levels " + option + " ./levels/1.txt");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.err, "tama breakout: levels/1.txt: the game reads this file, and " +
                                   option + " would overwrite it\n");
    }
    EXPECT_EQ(folder.read("levels/1.txt"), "2\n");

    folder.write("run.part", "1 +left\n");
    EXPECT_EQ(shell("play tennis --input run.part --record run").status, 2);
    EXPECT_EQ(folder.read("run.part"), "1 +left\n");
}

TEST_F(OddOutputs, ALevelFromAPipeServesOneRunAndIsRefusedForMore) {
    EXPECT_THAT(shell("echo 2 2 | play breakout --ticks 0 --json --level /dev/stdin").out,
                HasSubstr(R"("bricks":2,)"));
    const Outcome outcome = shell("echo 2 2 | tama breakout --level /dev/stdin");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("--level is read for every run"));
}

TEST_F(OddOutputs, AStrayFileDoesNotHideTheBuiltInLevels) {
    folder.write("levels", "2\n");
    EXPECT_THAT(shell("play breakout --ticks 0 --json").out, HasSubstr(R"("bricks":99,)"));
}

} // namespace
} // namespace tama::test
