// What Debian's patterns never reach, and where tama parts from libBulletML.
#include "range.hpp"

namespace tama::test {
namespace {

const std::string shoot = "<fire><bullet/></fire>";

std::string shot_at_speed(const std::string& expression) {
    return "<fire><speed>" + expression + "</speed><bullet/></fire>";
}

std::string scripted_shot(const std::string& commands) {
    return "<fire><bullet><action>" + commands + "</action></bullet></fire>";
}

/// The speeds of bullets that fly to the right.
std::vector<float> speeds(const std::string& commands, const std::string& rest = {},
                          int ticks = 1) {
    std::vector<float> all;
    for (const Bullet& bullet : Range{pattern_with(commands, rest)}.play(ticks))
        all.push_back(bullet.velocity.x);
    return all;
}

using Speeds = std::vector<float>;

TEST(Expressions, HaveTheUsualMeaning) {
    const std::vector<std::pair<std::string, float>> cases{
        {"7/2", 3.5F},
        {"1+2*3-4", 3},
        {"(1+2)*3", 9},
        {"8/4/2", 1},
        {".5+5.", 5.5F},
        {"7%4", 3},
        {"-7%4", -3},
        {"2*7%4", 2},
        {"+3", 3},
        {"1e1+2.5E-1", 10.25F},
        {"--3", 3},
        {"-(-3)", 3},
        {"2--3", 5},
        {"1<!-- and -->+<![CDATA[2]]>", 3},
        {"\n 1\t+ 2\n", 3},
        {"$rank", 0.5F},
        {"2-$rank*8", -2},
        {"-($rank+1)", -1.5F},
        {"3*(2*$rank)", 3},
        {"(1+$rank)*2", 3},
        {"1-(2-$rank)", -0.5F},
        {"1/$rank", 2},
        {"$rank%0.375", 0.125F},
        {"0*$rank+2", 2},
        {"$rank*$rank-$rank", -0.25F},
        {"$7", 1},
    };
    for (const auto& [text, value] : cases)
        EXPECT_EQ(speeds(shot_at_speed(text)), Speeds{value}) << text;
}

TEST(Expressions, FoldingKeepsTheOrderOfRounding) {
    const auto count = [](const std::string& times) {
        return speeds("<actionRef label='a'><param>0.29</param></actionRef>",
                      "<action label='a'><repeat><times>" + times + "</times><action>" + shoot +
                          "</action></repeat></action>")
            .size();
    };
    EXPECT_EQ(count("0.29*100"), 28U);
    EXPECT_EQ(count("$1*100"), 28U);
    EXPECT_EQ(count("$1*3*100/3"), static_cast<std::size_t>(0.29 * 3 * 100 / 3));
}

TEST(Expressions, TermsThatReadAlikeStillDrawTheirOwnRand) {
    const std::string term = "1+$rand*100";
    Random twin{1};
    const int ramp = static_cast<int>(1 + twin.unit() * 100);
    const int wait = static_cast<int>(1 + twin.unit() * 100);
    ASSERT_NE(ramp, wait);
    const std::string commands =
        scripted_shot("<changeSpeed><speed>2</speed><term>" + term + "</term></changeSpeed><wait>" +
                      term + "</wait><vanish/>");
    EXPECT_EQ(speeds(commands, {}, 1 + wait).size(), 1);
    EXPECT_EQ(speeds(commands, {}, 2 + wait).size(), 0);
}

TEST(Expressions, EachRandIsANewDrawButAParameterIsFrozen) {
    Random twin{1};
    const auto first = static_cast<float>(twin.unit());
    const auto second = static_cast<float>(twin.unit());
    EXPECT_EQ(speeds(shot_at_speed("$rand") + shot_at_speed("$rand")), (Speeds{first, second}));
    EXPECT_EQ(
        speeds("<actionRef label='a'><param>$rand</param></actionRef>",
               "<action label='a'>" + shot_at_speed("$1") + shot_at_speed("$1") + "</action>"),
        (Speeds{first, first}));
}

TEST(Expressions, SpeedDrawsBeforeDirection) {
    Random twin{1};
    const auto speed = static_cast<float>(twin.unit());
    const auto heading = static_cast<float>(twin.unit() * 360);
    Range range{
        pattern_with("<fire><direction "
                     "type='absolute'>$rand*360</direction><speed>$rand</speed><bullet/></fire>")};
    EXPECT_TRUE(close_to(range.play(1).at(0).velocity, toward(heading, speed)));
}

TEST(Rules, ARampsGoalLeavesTheRememberedShotAlone) {
    Range range{pattern_with(
        shot_at_speed("2") +
        "<changeSpeed><speed>9</speed><term>5</term></changeSpeed>"
        "<changeDirection><direction type='absolute'>0</direction><term>5</term></changeDirection>"
        "<fire><direction type='sequence'>90</direction><speed "
        "type='sequence'>1</speed><bullet/></fire>")};
    EXPECT_TRUE(close_to(range.play(1).at(1).velocity, {0, 3}));
}

TEST(Rules, ABulletsActionsRunInTheirOrderWithNoGap) {
    EXPECT_EQ(speeds("<fire><bullet><actionRef label='a'/><action>" + shot_at_speed("3") +
                         "</action></bullet></fire>",
                     "<action label='a'>" + shot_at_speed("2") + "</action>", 2),
              (Speeds{1, 2, 3}));
}

TEST(Rules, ACalledTopActionReturnsToItsCaller) {
    EXPECT_EQ(speeds("<actionRef label='top2'/>" + shot_at_speed("3"),
                     "<action label='top2'>" + shot_at_speed("2") + "</action>"),
              (Speeds{2, 3, 2}));
}

TEST(Rules, ACalledNestedLabelRunsOnlyItself) {
    EXPECT_EQ(speeds("<actionRef label='inner'><param>2</param></actionRef><actionRef "
                     "label='outer'><param>5</param></actionRef>",
                     "<action label='outer'><action label='inner'>" + shot_at_speed("$1") +
                         "</action>" + shot_at_speed("$1+1") + "</action>"),
              (Speeds{2, 5, 6}));
}

TEST(Rules, EveryReferenceOpensAScopeAndTheLastDuplicateWins) {
    EXPECT_EQ(speeds("<actionRef label='a'><param>4</param></actionRef>",
                     "<bullet label='a'><speed>9</speed></bullet><bullet "
                     "label='a'><speed>$1+1</speed></bullet>"
                     "<action label='a'><fire><bulletRef label='a'/></fire><fire><bullet "
                     "label='b'><speed>$1</speed></bullet></fire></action>"),
              (Speeds{2, 4}));
}

TEST(Rules, ABulletFiresFromWhereItVanishedUpToItsNextWait) {
    Range range{pattern_with(
        scripted_shot("<wait>3</wait><vanish/><wait>0</wait>" + shoot + "<wait>1</wait>" + shoot))};
    const auto bullets = range.play(7);
    ASSERT_EQ(bullets.size(), 1U);
    EXPECT_EQ(bullets[0].id, 1U);
    EXPECT_TRUE(close_to(bullets[0].at, {5, 0}));
}

TEST(Rules, AnExactHalfTurnGoesTheWayThatLibBulletMLGoes) {
    const auto halfway = [](const std::string& from, const std::string& to) {
        Range range{pattern_with(
            "<fire><direction type='absolute'>" + from +
            "</direction><bullet><action><changeDirection><direction type='absolute'>" + to +
            "</direction><term>2</term></changeDirection></action></bullet></fire>")};
        return range.play(3).at(0).velocity;
    };
    EXPECT_TRUE(close_to(halfway("0", "180"), {-1, 0}));
    EXPECT_TRUE(close_to(halfway("180", "0"), {-1, 0}));
    EXPECT_TRUE(close_to(halfway("180", "360"), {1, 0}));
}

TEST(Rules, ALongSpinStaysPrecise) {
    Range range{pattern_with(
        scripted_shot("<changeDirection><direction "
                      "type='sequence'>7.3</direction><term>1e30</term></changeDirection>"))};
    EXPECT_TRUE(close_to(range.play(36'002).at(0).velocity, {1, 0}));
}

TEST(Rules, RecursionKeepsEachLevelsParametersAsItsStackGrows) {
    // `step` is not called last, so every level stays on the stack.
    const std::string actions =
        "<action label='step'>" + shot_at_speed("$1") +
        "<wait>1</wait><actionRef "
        "label='step'><param>$1+$2</param><param>$2</param></actionRef><vanish/></action>";
    const Speeds all =
        speeds("<fire><speed>0</speed><bullet><actionRef "
               "label='step'><param>1</param><param>2</param></actionRef></bullet></fire>",
               actions, 301);
    ASSERT_EQ(all.size(), 301U);
    for (std::size_t index = 1; index < all.size(); ++index)
        EXPECT_EQ(all[index], static_cast<float>(2 * index - 1));
}

TEST(Styles, ALabelOrItsPrefixChoosesOneAndOthersTakeTheEmitters) {
    const std::array styles{BulletStyle{.name = "plain"},
                            BulletStyle{.name = "red", .hit_radius = 7}, BulletStyle{}};
    Range range{pattern_with("<fire><bullet label='red'><action>" + shoot +
                                 "</action></bullet></fire><fire><bulletRef "
                                 "label='red:big'/></fire><fire><bullet label='reddish'/></fire>",
                             "<bullet label='red:big'/>"),
                {.styles = styles},
                {.style = 2}};
    std::vector<int> chosen;
    for (const Bullet& bullet : range.play(2)) chosen.push_back(bullet.style);
    EXPECT_EQ(chosen, (std::vector{1, 1, 2, 2}));
    EXPECT_EQ(listed(range.bullets)[0].hit_radius, 7);
}

TEST(Emitters, FollowTheirEnemyAndTakeParameters) {
    const std::array parameters{3.0};
    Range range{pattern_with("<wait>1</wait><fire><direction "
                             "type='relative'>0</direction><speed>$1</speed><bullet/></fire>"),
                {},
                {.heading = 270, .parameters = parameters}};
    range.run(1);
    range.bullets.move(range.emitter, {10, 20});
    EXPECT_EQ(range.bullets.position(range.emitter), (Vec2{10, 20}));
    const Bullet bullet = range.play(1).at(0);
    EXPECT_EQ(bullet.at, (Vec2{10, 20}));
    EXPECT_TRUE(close_to(bullet.velocity, {-3, 0}));
    EXPECT_FALSE(range.bullets.running(range.emitter));
}

TEST(Emitters, LoopRestartAndStop) {
    Range range{pattern_with(shoot + "<wait>2</wait><vanish/><wait>50</wait>"),
                {},
                {.loop = true, .rest = 4}};
    const Emitter other = range.start(pattern_with("<wait>99</wait>"));
    EXPECT_EQ(range.play(7).size(), 1U);
    EXPECT_EQ(range.play(1).size(), 2U);
    range.bullets.restart(range.emitter);
    EXPECT_EQ(range.play(1).size(), 3U);
    range.bullets.stop(range.emitter);
    EXPECT_EQ(range.play(30).size(), 3U);
    EXPECT_FALSE(range.bullets.running(range.emitter));
    EXPECT_TRUE(range.bullets.running(other));
    range.bullets.stop_all();
    EXPECT_FALSE(range.bullets.running(other));
    EXPECT_EQ(range.bullets.start({}, {}), Emitter{});
}

} // namespace
} // namespace tama::test
