#include "sim/input/script.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace tama {
namespace {

std::vector<InputFrame> script_frames(std::string_view text) {
    Script script{{"moves.txt", text}, Controls{}};
    std::vector<InputFrame> frames(41);
    for (std::size_t tick = 1; tick < frames.size(); ++tick) frames[tick] = script.next();
    return frames;
}

constexpr std::string_view clean_script = "1 +left\n11 -left\n20 pointer 400 300\n30 +2:fire\n";

TEST(Script, AnEventIsFirstSeenByTheUpdateThatItNames) {
    const auto frames = script_frames(clean_script);
    const auto input = [&](int tick, int player = 0) {
        return Input{frames[tick - 1], frames[tick], player};
    };
    EXPECT_TRUE(input(1).pressed(Action::left));
    EXPECT_TRUE(input(10).held(Action::left));
    EXPECT_TRUE(input(11).released(Action::left));
    EXPECT_FALSE(input(19).pointer_moved);
    EXPECT_TRUE(input(20).pointer_moved);
    EXPECT_EQ(input(21).pointer, (Vec2{400, 300}));
    EXPECT_TRUE(input(30, 1).pressed(Action::fire));
    EXPECT_FALSE(input(30, 0).held(Action::fire));
}

TEST(Script, ReadsAsPeopleSaveIt) {
    for (const std::string_view text : {
             "\xef\xbb\xbf# title\r\n1 +left # go\r\n\r\n11 -left\r\n20 pointer 400 300\r\n30 "
             "+2:fire",
             "1\t+LEFT\t\n11\t-Left\n20\tPointer\t400.0\t300\n30\t+2:fire\n",
             "1,+left,,\n,,,\n11,-left,,\n20,pointer,400,300\n30,+2:fire,,\n",
             "30 +2:fire\r20 pointer 400 300\r11 -left\r  1 +1:left\r",
         }) {
        EXPECT_EQ(script_frames(text), script_frames(clean_script)) << text;
    }
}

TEST(Script, NamesTheLineAndCause) {
    const auto error = [](std::string_view text) {
        return test::error_of([&] { script_frames(text); });
    };
    using testing::StartsWith;
    EXPECT_THAT(error("\n0 +left"), StartsWith("moves.txt:2: a line starts with the number"));
    EXPECT_THAT(error("1 +jump"),
                StartsWith("moves.txt:1: unknown action 'jump'; this game has left,"));
    EXPECT_THAT(error("1 left"), StartsWith("moves.txt:1: expected one event"));
    EXPECT_THAT(error("1 +left +up"), StartsWith("moves.txt:1: expected one event"));
    EXPECT_THAT(error("1 pointer 3 nan"), StartsWith("moves.txt:1: 'pointer' needs two numbers"));
    EXPECT_EQ(error("1 +5:fire"), "moves.txt:1: players are numbered 1 to 4");
    EXPECT_EQ(error({"\xff\xfe"
                     "1\0",
                     4}),
              "moves.txt: this is UTF-16 or not text; save it as UTF-8");
}

} // namespace
} // namespace tama
