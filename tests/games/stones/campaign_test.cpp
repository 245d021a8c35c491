#include "stones/marksman.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

#include <tama/testing.hpp>

#include <gtest/gtest.h>

namespace stones {
namespace {

using Play = tama::Playtest<Game>;

Play at_round(int round, std::uint64_t seed = 1, std::string saved = {}) {
    return Play{
        {.seed = seed, .options = {{"round", std::to_string(round)}}, .saved = std::move(saved)}};
}

void play_out(Play& play, double tremor) {
    while (!play.game().judged()) {
        ASSERT_LT(play.run.ticks(), 4000);
        tama::Controller hands{play.run.last_input(), play.run.ticks() + 1, play.run.seed()};
        play_campaign(play.game(), hands, tremor);
        play.run.step(hands.frame());
    }
}

TEST(StonesCampaign, ASteadyHandWinsGoldInEveryRound) {
    for (int round = 1; round <= stage_count; ++round) {
        Play play = at_round(round);
        play_out(play, 0);
        EXPECT_EQ(play.game().saved->medals[round - 1], Medal::gold) << "round " << round;
    }
}

TEST(StonesCampaign, TheBotFailsMoreInTheLastLandThanInTheFirst) {
    const auto failures_in = [](int land) {
        int failures = 0;
        for (int trial = 0; trial < 36; ++trial) {
            Play play = at_round(land * stages_in_a_land + trial % stages_in_a_land + 1, trial);
            EXPECT_TRUE(play.play_bot_until([](const Game& game) { return game.judged(); }, 4000));
            failures += play.game().phase == Phase::failed ? 1 : 0;
        }
        return failures;
    };
    EXPECT_LE(failures_in(0), 2);
    const int last = failures_in(land_count - 1);
    EXPECT_GE(last, 6);
    EXPECT_LE(last, 24);
}

TEST(StonesCampaign, TheBotGoesFromTheMapToTheEndWithoutAllocating) {
    tama::Run run{tama::game_type<Game>, {.options = {{"campaign", "true"}}}};
    const std::size_t before = tama::test::allocations();
    while (!run.over() && run.ticks() < 100'000) run.step(run.bot_input());
    EXPECT_EQ(tama::test::allocations(), before);
    EXPECT_TRUE(run.over());
    for (const Medal medal : run.game<Game>().saved->medals) EXPECT_NE(medal, Medal::none);
    EXPECT_EQ(run.score(), run.game<Game>().saved->total());
}

TEST(StonesCampaign, ACopyGoesOnAlike) {
    Play play = at_round(stage_count);
    play.check_determinism();
    play.play_bot(900);
    EXPECT_GT(play.game().attempt.hits, 0);
}

TEST(StonesCampaign, MedalsAskForMoreAndMore) {
    const Stage stage{.round = {.singles = 4, .needed = 2}, .par = 3};
    EXPECT_EQ(stage.medal_for(1, 1), Medal::none);
    EXPECT_EQ(stage.medal_for(3, 1), Medal::bronze);
    EXPECT_EQ(stage.medal_for(4, 4), Medal::silver);
    EXPECT_EQ(stage.medal_for(4, 3), Medal::gold);
}

TEST(StonesCampaign, AWorseTryTakesNothingAway) {
    Play play = at_round(1, 1, R"({"medals": [3], "records": [9000]})");
    play.play(60, "1 +fire\n2 -fire");
    play_out(play, 0);
    EXPECT_EQ(play.game().attempt.medal, Medal::silver);
    EXPECT_EQ(play.game().saved->medals[0], Medal::gold);
    EXPECT_EQ(play.run.score(), 9000);
}

TEST(StonesCampaign, TheMapOpensOneRoundPastTheNext) {
    Play play{{.options = {{"campaign", "true"}}, .saved = R"({"medals": [1, 0, 2]})"}};
    EXPECT_EQ(play.game().round, 4);
    play.play(6, "1 +right\n2 -right\n3 +right\n4 -right\n5 +fire\n6 -fire");
    EXPECT_EQ(play.game().phase, Phase::map) << "round 6 is shut";
    play.play(10, "1 +left\n2 -left\n3 +fire");
    EXPECT_EQ(play.game().phase, Phase::hunting);
    EXPECT_EQ(play.game().round, 5);
    EXPECT_EQ(play.game().attempt.throws, 0);
    EXPECT_EQ(play.game().sling.aim, Aim{});
}

TEST(StonesCampaign, AFailedRoundCostsNothingAndATapTriesAgain) {
    Play play = at_round(1);
    for (int attempt = 0; attempt <= failures_allowed; ++attempt) {
        ASSERT_TRUE(play.play_until([](const Game& game) { return game.judged(); }, 2000));
        play.play(card_ticks + 5, "1 +fire\n2 -fire");
        EXPECT_EQ(play.game().phase, Phase::failed) << "a late throw picks nothing";
        play.play(5, "1 pointer 320 350\n1 +click\n3 -click");
        EXPECT_EQ(play.game().phase, Phase::hunting);
    }
    EXPECT_FALSE(play.run.over());
}

TEST(StonesCampaign, IsNoFreeScene) {
    const tama::Start both{.options = {{"round", "2"}, {"bird", "0,1,0,0"}}};
    EXPECT_EQ(tama::test::error_of([&] { const Play play{both}; }),
              "--stone and --bird make a free scene, which is no part of the campaign");
}

TEST(StonesCampaign, RetryStartsTheRoundAfreshAndTheMapOpensOnAnUnfinishedOne) {
    Play fresh = at_round(2);
    fresh.play(30);
    Play play = at_round(2);
    play.play(130, "80 +fire\n81 -fire\n100 +retry");
    EXPECT_EQ(play.game().attempt.throws, 0);
    EXPECT_EQ(play.field("stones"), "[]");
    EXPECT_EQ(play.game().scene.outputs().size(), fresh.game().scene.outputs().size());
    EXPECT_EQ(play.game().phase_ticks, 30);
    EXPECT_EQ(play.game().saved->suggested(), 2);
}

TEST(StonesEndless, RetryCostsATry) {
    Play play;
    play.play(20, "10 +retry");
    EXPECT_EQ(play.game().failures, 1);
}

} // namespace
} // namespace stones
