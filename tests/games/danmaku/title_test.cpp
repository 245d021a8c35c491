#include "support/title_test.hpp"
#include "arena.hpp"

namespace danmaku::test {
namespace {

using tama::Action;
using TitleTest = tama::test::TitleTest<Game>;

TEST(DanmakuTitle, StartsWithSOrFireAfterItsFirstSecond) {
    TitleTest title;
    title.wait(59);
    EXPECT_FALSE(title.tap(start_action).options);
    EXPECT_FALSE(title.tap(Action::bomb).options);
    EXPECT_TRUE(title.tap(start_action).options);
    EXPECT_TRUE(title.tap(Action::fire).options);
}

TEST(DanmakuTitle, OnlyPlayWaitsForThatSecond) {
    TitleTest title;
    title.tap(Action::up);
    EXPECT_EQ(title.tap(Action::fire).go, tama::Go::leave);
}

TEST(DanmakuTitle, ChoosesModeDifficultyAndPlayers) {
    TitleTest title{tama::OptionValues{{"difficulty", "hard"}}};
    title.wait(60);
    title.tap(Action::right);
    title.tap(Action::up);
    title.tap(Action::up);
    EXPECT_EQ(title.tap(Action::fire).go, tama::Go::settings);
    title.tap(Action::up);
    EXPECT_EQ(title.tap(Action::fire).go, tama::Go::scores);
    title.tap(Action::up);
    EXPECT_EQ(title.tap(Action::fire).go, tama::Go::nowhere);
    title.tap(Action::up);
    const auto endless = title.tap(start_action).options;
    ASSERT_TRUE(endless);
    EXPECT_TRUE(endless->endless);
    EXPECT_EQ(endless->players, 2);
    EXPECT_EQ(endless->difficulty, Difficulty::lunatic);
}

TEST(DanmakuTitle, AFingerChoosesAPhaseToDrill) {
    TitleTest title;
    title.wait(60);
    for (const Vec2 place : {Vec2{120, 190}, Vec2{220, 130}, Vec2{20, 190}, Vec2{300, 400}}) {
        EXPECT_FALSE(title.tap(Action::click, place).options);
    }
    const auto drill = title.tap(Action::click, {120, 230}).options;
    ASSERT_TRUE(drill);
    EXPECT_TRUE(drill->drill);
    EXPECT_EQ(drill->practice, 2);
    EXPECT_EQ(drill->phase, 7);
    EXPECT_EQ(drill->difficulty, Difficulty::easy);
    EXPECT_EQ(title.shown().saved->choice, (Choice{Difficulty::easy, false, true, 2, 7}));
}

TEST(DanmakuTitle, OpensAsItWasLeftUnlessTheCommandLineSaysOtherwise) {
    const std::string left =
        R"({"title": {"difficulty": 9, "practising": true, "stage": 9, "phase": 99}})";
    TitleTest again{{}, left};
    TitleTest asked{tama::OptionValues{{"practice", "1"}}, left};
    again.wait(60);
    asked.wait(60);
    const Options drill = again.tap(start_action).options.value();
    EXPECT_EQ(std::tuple(drill.difficulty, drill.practice, drill.phase),
              std::tuple(Difficulty::normal, 3, 8));
    const Options stage = asked.tap(start_action).options.value();
    EXPECT_EQ(std::tuple(stage.practice, stage.phase, stage.drill), std::tuple(1, 0, false));
}

TEST(DanmakuTitle, AnOptionGivenAtItsDefaultBeatsWhatWasLeft) {
    const std::string left = R"({"title": {"difficulty": 3}})";
    TitleTest again{{}, left};
    TitleTest asked{tama::OptionValues{{"difficulty", "normal"}}, left};
    again.wait(60);
    asked.wait(60);
    EXPECT_EQ(again.tap(start_action).options.value().difficulty, Difficulty::lunatic);
    EXPECT_EQ(asked.tap(start_action).options.value().difficulty, Difficulty::normal);
}

} // namespace
} // namespace danmaku::test
