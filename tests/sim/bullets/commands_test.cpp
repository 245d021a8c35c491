// `tama pattern` and `tama check`, as programs.
#include "range.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace tama::test {
namespace {

const std::string aimed_shot =
    pattern_with("<fire><speed>4*$rank+10*$rand</speed><bullet/></fire>");

TEST(PatternCommand, PrintsCsv) {
    const TempFolder folder;
    const Outcome outcome =
        run_tama({"pattern", folder.write("p.xml", aimed_shot), "--csv", "--ticks", "5", "--rank",
                  "0.5", "--rand", "0.3", "--emitter", "-10,20", "--target=20,60", "--every", "2"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, "tick,id,x,y\n2,0,-7.0000,24.0000\n4,0,-1.0000,32.0000\n");
}

TEST(PatternCommand, ExitsWithOneForABadFileAndTwoForABadCommandLine) {
    const TempFolder folder;
    const std::string good = folder.write("good.xml", aimed_shot);
    const Outcome looping =
        run_tama({"pattern", "--csv",
                  folder.write("loop.xml", pattern_with("<actionRef label='top'/><vanish/>"))});
    EXPECT_EQ(looping.status, 1);
    EXPECT_THAT(looping.err, testing::HasSubstr("loop.xml:1: action 'top' passed the limit"));
    EXPECT_EQ(run_tama({"pattern", folder.path("absent.xml"), "--csv"}).status, 1);
    EXPECT_EQ(
        run_tama({"pattern", folder.write("bad.xml", "<"), "--display", "none", "--ticks", "1"})
            .status,
        1);
    for (const Arguments& words :
         std::vector<Arguments>{{"pattern"},
                                {"pattern", "--csv"},
                                {"pattern", good, "--csv", "--ticks", "0"},
                                {"pattern", good, "--csv", "--ticks"},
                                {"pattern", good, "--csv", "--target", "1"},
                                {"pattern", good, "--csv", "--rand", "nan"},
                                {"pattern", good, "--csv", "--tick", "1"}}) {
        EXPECT_EQ(run_tama(words).status, 2) << words.back();
    }
}

TEST(PatternCommand, TakesAScreenshotAndRecordsAReplayThatVerifies) {
    const TempFolder folder;
    const Outcome outcome = run_tama({"pattern", folder.write("p.xml", aimed_shot), "--display",
                                      "none", "--ticks", "20", "--json", "--screenshot",
                                      folder.path("p.png"), "--record", folder.path("p.replay")});
    EXPECT_THAT(outcome.out, testing::HasSubstr(R"("count":1,)"));
    EXPECT_THAT(folder.read("p.png"), testing::StartsWith("\x89PNG"));
    EXPECT_EQ(run_tama({"replay", folder.path("p.replay"), "--verify"}).status, 0);
}

TEST(PatternCommand, TheFileMayStandAmongTheOptions) {
    const TempFolder folder;
    const Outcome outcome =
        run_tama({"pattern", "--display", "none", folder.write("p.xml", aimed_shot), "--ticks",
                  "20", "--json"});
    EXPECT_THAT(outcome.out, testing::HasSubstr(R"("count":1,)"));
}

TEST(PatternCommand, CheckReportsErrorsWarningsAndFaults) {
    const TempFolder folder;
    const Outcome outcome = run_tama(
        {"check", folder.write("good.XML", aimed_shot),
         folder.write("error.xml", pattern_with("\n<accel/>")),
         folder.write("warning.xml", pattern_with("", "\n\n<action><fireRef label='x'/></action>")),
         folder.write("fault.xml", pattern_with("<wait>10/$rank</wait>"))});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, folder.path("good.XML") + ": ok\n");
    EXPECT_EQ(outcome.err,
              folder.path("error.xml") + ":2: <accel> is missing its <term>\n" +
                  folder.path("warning.xml") +
                  ":3: dangling <fireRef>: no <fire> has the label 'x'\n" +
                  folder.path("fault.xml") +
                  ":1: action 'top' divided by zero or reached an infinite value (at rank 0.0)\n");
}

TEST(PatternCommand, CheckGivesAHeavyPatternOnlySoMuchWork) {
    const TempFolder folder;
    const std::string path = folder.write(
        "busy.xml",
        pattern_with(loop("99999", loop("3000000", "<wait>$rand*0.5</wait>") + "<wait>1</wait>")));
    EXPECT_THAT(run_tama({"check", path}).out,
                testing::StartsWith(path + ": ok for 17 ticks; it is too heavy"));
}

TEST(PatternCommand, CheckPassesEachGamesAssetsAndKnowsItsNumbers) {
    for (const auto& [game, numbers] :
         {std::pair<std::string, std::string>{"danmaku", "rules.toml"},
          {"breakout", "tuning.toml"},
          {"stones", "rounds.toml"}}) {
        const Outcome outcome = run_tama({"check", source_path("games/" + game + "/assets")});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_THAT(outcome.out, testing::HasSubstr(numbers + ": ok\n"));
        const TempFolder folder;
        EXPECT_THAT(run_tama({"check", folder.write(numbers, "")}).err,
                    testing::HasSubstr("is missing"));
    }
}

} // namespace
} // namespace tama::test
