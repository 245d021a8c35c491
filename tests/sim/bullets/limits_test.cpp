#include "range.hpp"
#include "support/errors.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

namespace tama::test {
namespace {

std::string load_error(const std::string& xml) {
    return error_of([&] { compile_pattern({"p.xml", xml}); });
}

const std::string one_shot = "<fire><bullet/></fire>";
const std::string steady_stream = pattern_with(loop("999", one_shot + "<wait>1</wait>"));

TEST(Limits, OfSizeAndNesting) {
    EXPECT_EQ(load_error(pattern_with(std::string(4 << 20, ' '))),
              "p.xml: the file is over the limit of 4 MiB");
    const auto nested = [](int depth) {
        return pattern_with(repeated("<action>", depth) + repeated("</action>", depth));
    };
    EXPECT_EQ(load_error(nested(199)), "no error");
    EXPECT_EQ(load_error(nested(100'000)), "p.xml:1: elements are nested past the limit of 200");

    const auto bracketed = [](int depth) {
        return pattern_with("<fire><speed>" + repeated("$1+$1*(", depth) + "$1+$1*$1" +
                            repeated(")", depth) + "</speed><bullet/></fire>");
    };
    EXPECT_EQ(Range{bracketed(200)}.play(1).at(0).velocity.x, 202);
    EXPECT_THAT(load_error(bracketed(100'000)), testing::EndsWith("over 200 nested brackets"));
}

TEST(Limits, ABulletThatFiresItselfLoadsAndRuns) {
    Range range{pattern_with("<fire><bulletRef label='again'/></fire>",
                             "<bullet label='again'><action><fire><bulletRef "
                             "label='again'/></fire><vanish/></action></bullet>")};
    const auto bullets = range.play(5000);
    ASSERT_EQ(bullets.size(), 1U);
    EXPECT_EQ(bullets[0].id, 4999U);
    EXPECT_EQ(range.fault(), "no fault");
}

TEST(Limits, ARecursiveLoopWithAWaitRunsForever) {
    Range range{pattern_with("<actionRef label='on'/>",
                             "<action label='on'><wait>1</wait><actionRef "
                             "label='on'><param>$1+1</param></actionRef></action>")};
    range.run(70'000);
    EXPECT_TRUE(range.bullets.running(range.emitter));
}

TEST(Limits, ALoopWithNoWaitNamesItsLabelAndPlayGoesOn) {
    Range range{pattern_with(loop("50", "<fire><bullet><actionRef label='spin'/></bullet></fire>"),
                             "\n<action label='spin'><actionRef label='spin'/></action>")};
    range.start(steady_stream);
    EXPECT_EQ(range.play(10).size(), 10U);
    EXPECT_THAT(range.bullets.faults(),
                testing::ElementsAre("test.xml:2: action 'spin' passed the limit of 20000000 "
                                     "script steps in one tick; does a loop lack a <wait>?"));

    const Pattern faulty{range.programs[0].get()};
    EXPECT_FALSE(range.bullets.running(range.bullets.start(faulty, {})));
    range.bullets.clear();
    EXPECT_TRUE(range.bullets.running(range.bullets.start(faulty, {})));
}

TEST(Limits, ALongFormulaCountsAsManySteps) {
    Range range{pattern_with(loop("1e6", "<wait>" + repeated("$rank*", 5000) + "1</wait>"))};
    range.run(1);
    EXPECT_THAT(range.fault(),
                testing::HasSubstr("action 'top' passed the limit of 20000000 script steps"));
}

TEST(Limits, EndlessNestingOfCalls) {
    Range range{pattern_with("<actionRef label='deep'/>",
                             "<action label='deep'><actionRef label='deep'/><vanish/></action>")};
    range.run(1);
    EXPECT_EQ(
        range.fault(),
        "test.xml:1: action 'deep' passed the limit of 60000 nested calls, repeats and parameters");
}

TEST(Limits, TheMemoryOfAllScripts) {
    Range range{
        pattern_with(loop("20000", "<fire><bullet><actionRef label='deep'/></bullet></fire>"),
                     "<action label='deep'><wait>1</wait><actionRef label='deep'>" +
                         repeated("<param>$rand</param>", 9) + "</actionRef><vanish/></action>")};
    range.run(400);
    EXPECT_EQ(range.fault(),
              "test.xml:1: action 'deep' passed the limit of 256 MiB for running scripts");
}

TEST(Limits, TwoMillionBulletsFitAndOneMoreDoesNot) {
    Range range{pattern_with(loop("2e6", one_shot) + "<wait>2</wait>" + one_shot)};
    range.run(2);
    EXPECT_EQ(range.bullets.size(), 2'000'000);
    range.run(1);
    EXPECT_EQ(range.fault(), "test.xml:1: action 'top' passed the limit of 2000000 live bullets");
    EXPECT_EQ(range.bullets.size(), 0);
}

TEST(Limits, ThePatternThatFilledThePoolIsTheOneStopped) {
    Range range{pattern_with(loop("95", one_shot)), {.limit = 100}};
    const Emitter innocent = range.start(steady_stream);
    EXPECT_EQ(range.play(20).size(), 20U);
    EXPECT_TRUE(range.bullets.running(innocent));
    EXPECT_EQ(range.fault(), "test.xml: the pattern passed the limit of 100 live bullets");
}

TEST(Limits, DivisionByZeroStopsThePattern) {
    for (const std::string value :
         {"1/($rank-0.5)", "($rank-0.5)/($rank-0.5)", "1%($rank-0.5)", "1e308*$rank*8"}) {
        Range range{pattern_with(
            fmt::format("{}\n<fire><direction>{}</direction><bullet/></fire>", one_shot, value))};
        EXPECT_TRUE(range.play(2).empty());
        EXPECT_EQ(range.fault(),
                  "test.xml:2: action 'top' divided by zero or reached an infinite value");
    }
}

TEST(Limits, HugeValuesLeaveTheStateFinite) {
    const auto ramps = [](const std::string& value, const std::string& term) {
        const std::string tail = "<term>" + term + "</term>";
        return "<changeSpeed><speed type='sequence'>" + value + "</speed>" + tail +
               "</changeSpeed><changeDirection><direction type='sequence'>" + value +
               "</direction>" + tail + "</changeDirection><accel><vertical>" + value +
               "</vertical>" + tail + "</accel>";
    };
    for (const std::string term : {"1e300", "-1e300", "$1*1e6", "1"}) {
        const std::string commands = ramps("1e300", term) + ramps("$1*1e6", term);
        const std::string action = fmt::format(
            "<action label='a'><fire><bullet><action>{0}</action></bullet></fire>{0}{1}</action>",
            commands,
            loop("1e300",
                 "<fire><speed type='relative'>$1*1e6</speed><bullet/></fire><wait>1</wait>"));
        Range range{pattern_with("<actionRef label='a'><param>1e300</param></actionRef>", action)};
        range.bullets.target = {NAN, INFINITY};
        for (int tick = 0; tick < 10; ++tick) {
            const auto bullets = range.play(1);
            ASSERT_FALSE(bullets.empty());
            for (const Bullet& bullet : bullets)
                EXPECT_TRUE(std::isfinite(bullet.at.x + bullet.at.y + bullet.velocity.x +
                                          bullet.velocity.y));
            EXPECT_EQ(std::ssize(bullets), range.bullets.size());
        }
    }
}

} // namespace
} // namespace tama::test
