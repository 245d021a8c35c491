// The display on a real pseudo-terminal.
#include "support/pseudo_terminal.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>

namespace tama::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string probe() { return built_path("tests/display/terminal/terminal_probe"); }

int count_of(const std::string& text, std::string_view part) {
    int count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
    return count;
}

void expect_screen_put_back(const PseudoTerminal& terminal) {
    EXPECT_EQ(terminal.screen().modes(), Emulator::Modes{});
    const std::string& output = terminal.output();
    EXPECT_EQ(count_of(output, "\x1b[>15u"), count_of(output, "\x1b[<u"));
    EXPECT_LT(output.rfind("\x1b[?1049h"), output.rfind("\x1b[>15u"));
    EXPECT_LT(output.rfind("\x1b[<u"), output.rfind("\x1b[?1049l"));
    for (const std::string mode : {"1004", "1006", "2026"}) {
        EXPECT_LT(output.rfind("\x1b[?" + mode + "h"), output.rfind("\x1b[?" + mode + "l")) << mode;
    }
    EXPECT_LT(output.rfind("\x1b[?7l"), output.rfind("\x1b[?7h"));
}

struct Ending {
    const char* name;
    std::string_view typed;
    int sent;
    int status;
};

class TerminalEnding : public testing::TestWithParam<Ending> {};

TEST_P(TerminalEnding, PutsTheTerminalBackAndKeepsTheStatus) {
    // A sanitiser would turn the crash into an exit status of its own.
    PseudoTerminal terminal{{probe()},
                            {.environment = {"ASAN_OPTIONS=handle_segv=0:detect_leaks=0",
                                             "UBSAN_OPTIONS=handle_segv=0"}}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    ASSERT_EQ(terminal.screen().modes(), (Emulator::Modes{true, true, true}));
    ASSERT_FALSE(terminal.settings_restored());

    terminal.type(GetParam().typed);
    terminal.process().signal(GetParam().sent);
    EXPECT_EQ(terminal.finish(), GetParam().status);
    expect_screen_put_back(terminal);
    EXPECT_TRUE(terminal.settings_restored());
    EXPECT_EQ(terminal.unread_input(), "");
}

INSTANTIATE_TEST_SUITE_P(
    By, TerminalEnding,
    testing::Values(Ending{"Return", "1", 0, 7}, Ending{"Exception", "2", 0, 128 + SIGABRT},
                    Ending{"Abort", "3", 0, 128 + SIGABRT}, Ending{"Crash", "4", 0, 128 + SIGSEGV},
                    Ending{"StackOverflow", "5", 0, 128 + SIGSEGV}, Ending{"Exit", "6", 0, 5},
                    Ending{"CrashInAThread", "7", 0, 128 + SIGSEGV},
                    Ending{"ControlC", keys::control_c, 0, 128 + SIGINT},
                    Ending{"KittyControlC", "\x1b[99;5u", 0, 128 + SIGINT},
                    Ending{"Interrupt", "", SIGINT, 128 + SIGINT},
                    Ending{"Terminate", "", SIGTERM, 128 + SIGTERM},
                    Ending{"HangUp", "", SIGHUP, 128 + SIGHUP},
                    Ending{"SentSegv", "", SIGSEGV, 128 + SIGSEGV}),
    [](const auto& each) { return each.param.name; });

TEST(TerminalSession, KittysControlCEndsAGameThatIsStuck) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    terminal.type("\x1b[?15u\x1b[57u");
    ASSERT_TRUE(eventually([&] { return terminal.all_was_read(); }));
    terminal.type("\x1b[57;1:3u\x1b[99;5u");
    EXPECT_EQ(terminal.finish(), 128 + SIGINT);
    expect_screen_put_back(terminal);
    EXPECT_TRUE(terminal.settings_restored());
    EXPECT_EQ(terminal.unread_input(), "");
}

TEST(TerminalSession, KeysWaitForAGameThatIsOnlySlow) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    terminal.type("0");
    ASSERT_TRUE(eventually([&] { return terminal.all_was_read(); }));
    terminal.type("ab");
    EXPECT_TRUE(terminal.shows("[0 a b]"));
}

TEST(TerminalSession, WhatWasPrintedShowsAfterwards) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    terminal.type("8");
    ASSERT_TRUE(terminal.shows("[8]"));
    EXPECT_THAT(terminal.output(), Not(HasSubstr("printed")));
    terminal.type("2");
    terminal.finish();
    EXPECT_THAT(terminal.screen().row(0), testing::StartsWith("printed during play"));
    EXPECT_THAT(terminal.screen().text(), HasSubstr("nobody caught this"));
}

class TerminalSuspension : public testing::TestWithParam<std::string_view> {};

TEST_P(TerminalSuspension, GivesTheShellItsTerminalAndRepaintsOnReturn) {
    PseudoTerminal terminal{{"bash", "--norc", "--noediting", "-i"},
                            {.environment = {"PS1=ready>", "HISTFILE=", "PROBE=" + probe()}}};
    ASSERT_TRUE(terminal.shows("ready>"));
    terminal.type("\"$PROBE\"\r");
    ASSERT_TRUE(terminal.shows("tick 0"));
    const std::string picture = terminal.screen().row(0);

    terminal.type(GetParam());
    ASSERT_TRUE(terminal.shows("Stopped"));
    expect_screen_put_back(terminal);
    terminal.type("echo $((6 * 7))nd; fg\r");
    ASSERT_TRUE(terminal.shows("[unfocused]"));
    EXPECT_THAT(terminal.output(), HasSubstr("42nd"));
    EXPECT_EQ(terminal.screen().row(0), picture);
    EXPECT_EQ(terminal.screen().modes(), (Emulator::Modes{true, true, true}));

    // With no Enter, so the line is raw again.
    terminal.type("a");
    ASSERT_TRUE(terminal.shows("[unfocused a]"));
    terminal.type("1");
    ASSERT_TRUE(terminal.shows("42nd"));
    EXPECT_TRUE(terminal.until([&] { return terminal.settings_restored(); }));
    expect_screen_put_back(terminal);
}

INSTANTIATE_TEST_SUITE_P(By, TerminalSuspension, testing::Values(keys::control_z, "\x1b[122;5u"),
                         [](const auto& each) { return each.index == 0 ? "Plain" : "Kitty"; });

TEST(TerminalSession, RepaintsAfterAStopThatGaveNoWarning) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    terminal.process().signal(SIGSTOP);
    terminal.process().signal(SIGCONT);
    ASSERT_TRUE(terminal.shows("[unfocused]"));
    terminal.type("1");
    EXPECT_EQ(terminal.finish(), 7);
    expect_screen_put_back(terminal);
    EXPECT_TRUE(terminal.settings_restored());
}

TEST(TerminalSession, KeysAreTapsUntilAReleaseIsSeen) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    terminal.type("\x1b[Dz\x1b");
    ASSERT_TRUE(terminal.shows("[left z escape]"));
}

TEST(TerminalSession, KittyKeysGoDownAndUpByPosition) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    terminal.type("\x1b[?15u\x1b[97u\x1b[D\x1b[97;1:3u\x1b[1;1:2D\x1b[1;1:3D");
    ASSERT_TRUE(terminal.shows("[a left +left -a -left]"));
    // AZERTY has W where the US layout has Z.
    terminal.type("\x1b[119::122u\x1b[119::122;1:3u");
    EXPECT_TRUE(terminal.shows("-left +z -z]"));
    EXPECT_TRUE(terminal.shows("Z is W."));
}

TEST(TerminalSession, KeysWithNoReleaseStayTapsBesideThoseWithOne) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    terminal.type("\x1b[?15ua\x1b[1;1C\x1b[1;1:3Czzz\x1b[D\x1b[1;1:3D");
    ASSERT_TRUE(terminal.shows("[a right -right z z z +left -left]"));
    // One that comes as a sequence gives itself away by a second press.
    terminal.type("\x1b[120u\x1b[120u\x1b[120u");
    EXPECT_TRUE(terminal.shows("-left +x -x x x]"));
}

TEST(TerminalSession, TheMouseAndFocusAreReported) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    terminal.type("\x1b[<0;1;1M\x1b[<32;41;13M\x1b[<0;80;24m\x1b[O");
    EXPECT_TRUE(terminal.shows("[5,10 +mouse_left 405,250 795,470 -mouse_left unfocused]"));
}

TEST(TerminalSession, AnUnchangedFrameWritesNothingAndAChangeLittle) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("tick 0"));
    const std::size_t before = terminal.output().size();
    // An ESC is held back for 50 ms, in which several frames are drawn.
    terminal.type(keys::escape);
    ASSERT_TRUE(terminal.shows("[escape]"));
    const std::string written = terminal.output().substr(before);
    EXPECT_EQ(count_of(written, "\x1b[?2026h"), 1);
    EXPECT_LT(written.size(), 64U);
}

TEST(TerminalSession, OnASlowLinkFramesAreDroppedInsteadOfQueued) {
    const TempFolder folder;
    PseudoTerminal terminal{{probe(), "--animate", folder.path("done")},
                            {.bytes_per_second = 10'000}};
    ASSERT_TRUE(terminal.shows("tick 120"));
    // All 120 frames would be over 200 kB; the largest one is about 8 kB.
    EXPECT_LT(terminal.longest_queue(), 12'000U);
    EXPECT_LT(count_of(terminal.output(), "\x1b[?2026h"), 60);
}

TEST(TerminalSession, PlayGoesOnWhileNothingIsRead) {
    const TempFolder folder;
    PseudoTerminal terminal{{probe(), "--animate", folder.path("done")}, {.answers = false}};
    ASSERT_TRUE(eventually([&] { return folder.read("done") == "done"; }));
    ASSERT_TRUE(terminal.shows("tick 120"));
    const int frames = count_of(terminal.output(), "\x1b[?2026h");
    EXPECT_LT(frames, 100);
    EXPECT_EQ(frames, count_of(terminal.output(), "\x1b[?2026l"));
    terminal.type("1");
    EXPECT_EQ(terminal.finish(), 7);
}

TEST(TerminalSession, FollowsTheSizeAndAsksForRoom) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("80x24"));
    terminal.resize({30, 10});
    ASSERT_TRUE(terminal.shows("needs 40x16, has 30x10"));
    EXPECT_FALSE(terminal.screen().find("tick"));
    terminal.resize({200, 50});
    ASSERT_TRUE(terminal.shows("200x50"));
    EXPECT_EQ(terminal.screen().find("tick"), (Vec2i{16, 1}));
    EXPECT_FALSE(terminal.screen().find("needs"));
}

TEST(TerminalSession, JapaneseTextKeepsItsColumns) {
    PseudoTerminal terminal{{probe()}};
    ASSERT_TRUE(terminal.shows("ゲーム|"));
    EXPECT_EQ(terminal.screen().cell({6, 5}).text, "|");
    EXPECT_EQ(terminal.screen().cell({6, 6}).text, "|");
}

TEST(TerminalSession, ColoursFollowTerminfoAndTheEnvironment) {
    const auto output_with = [](const Arguments& environment, std::string_view description) {
        PseudoTerminal terminal{{probe()}, {.environment = environment}};
        EXPECT_TRUE(terminal.shows(description));
        return terminal.output();
    };
    EXPECT_THAT(output_with({"COLORTERM=truecolor"}, "true colour"), HasSubstr("48;2;64;128;255"));
    EXPECT_THAT(output_with({"TERM=xterm-direct"}, "true colour"), HasSubstr("48;2;64;128;255"));
    EXPECT_THAT(output_with({"TERM=tmux-256color"}, "256 colours"), HasSubstr("48;5;"));
    EXPECT_THAT(output_with({"TERM=xterm"}, "16 colours"),
                AllOf(HasSubstr("104m"), Not(HasSubstr("48;"))));
    for (const char* screen : {"TERM=screen", "TERM=screen.xterm-256color", "STY=1.pts-0.host"}) {
        EXPECT_THAT(output_with({screen, "COLORTERM=truecolor"}, "256 colours"),
                    AllOf(HasSubstr("48;5;"), Not(HasSubstr("48;2;"))));
    }
    EXPECT_THAT(output_with({"TERM=screen", "TMUX=socket", "COLORTERM=truecolor"}, "true colour"),
                HasSubstr("48;2;64;128;255"));
    for (const char* console : {"TERM=linux", "TERM=screen.linux"}) {
        EXPECT_THAT(output_with({console, "COLORTERM=truecolor"}, "16 colours"),
                    AllOf(HasSubstr("█"), Not(testing::ContainsRegex("[[;](9|10)[0-7][;m]"))));
    }
    for (const char* plain : {"NO_COLOR=1", "TERM=vt100"}) {
        EXPECT_THAT(output_with({plain}, "no colour, ASCII"),
                    Not(testing::ContainsRegex("[[;](3|4|9|10)[0-8][;m]")));
    }
}

TEST(TerminalSession, AsciiModeWritesNothingElse) {
    const auto check = [](const Arguments& command, const Arguments& environment) {
        PseudoTerminal terminal{command, {.environment = environment}};
        ASSERT_TRUE(terminal.shows("ASCII"));
        EXPECT_TRUE(
            std::ranges::all_of(terminal.output(), [](char byte) { return (byte & 0x80) == 0; }));
        EXPECT_EQ(terminal.screen().cell({6, 5}).text, "|");
        EXPECT_NE(terminal.screen().cell({75, 1}).text, " ");
    };
    check({probe(), "--ascii"}, {});
    check({probe()}, {"NO_COLOR=1"});
    check({probe()}, {"LC_ALL=C"});
    check({probe()}, {"LC_ALL", "LC_CTYPE", "LANG=ja_JP.eucJP"});
}

TEST(TerminalSession, RefusesWithACauseAndNoEscapeCodes) {
    const auto refusal = [](const std::string& variable) {
        PseudoTerminal terminal{{probe()}, {.environment = {variable}}};
        EXPECT_EQ(terminal.finish(), 1);
        EXPECT_THAT(terminal.output(), Not(HasSubstr("\x1b")));
        return terminal.output();
    };
    EXPECT_THAT(refusal("TERM"), HasSubstr("TERM is not set"));
    EXPECT_THAT(refusal("TERM="), HasSubstr("TERM is not set"));
    EXPECT_THAT(refusal("TERM=dumb"), HasSubstr("TERM=dumb cannot move its cursor"));
    EXPECT_THAT(refusal("TERM=no\x1bsuch"), HasSubstr("no screen named TERM=no\\x1bsuch"));

    const Outcome piped = run_program({probe()}, {"TERM=xterm"});
    EXPECT_EQ(piped.status, 1);
    EXPECT_EQ(piped.out, "");
    EXPECT_EQ(piped.err, "standard output is not a terminal\n");
}

} // namespace
} // namespace tama::test
