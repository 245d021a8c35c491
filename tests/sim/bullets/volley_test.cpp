// The shortcuts that must change nothing: shared scripts, and ticks that only coast.
#include "random_pattern.hpp"
#include "range.hpp"
#include "sim/bullets/world.hpp"
#include "unshared.hpp"

#include <algorithm>

namespace tama::test {
namespace {

bool shares(const PatternProgram& pattern) {
    return std::ranges::any_of(pattern.program->code, &bullet_engine::Instruction::volleys);
}

bool same_bullets(const Bullets& some, const Bullets& others) {
    return std::ranges::equal(listed(some), listed(others), [](const Bullet& a, const Bullet& b) {
        return a.id == b.id && a.at == b.at && a.velocity == b.velocity;
    });
}

/// Plays a pattern with and without shared scripts. Returns the bullets at the end.
int expect_sharing_changes_nothing(const PatternProgram& program, const Bullets::Options& options,
                                   int ticks) {
    const PatternProgram apart = unshared(program);
    std::array pools{Bullets{options}, Bullets{options}};
    std::array randoms{Random{7}, Random{7}};
    pools[0].start(Pattern{&program}, {});
    pools[1].start(Pattern{&apart}, {});
    for (int tick = 0; tick < ticks; ++tick) {
        for (const std::size_t side : {0U, 1U}) {
            pools[side].rank = tick % 10 / 10.0;
            pools[side].target = {tick - 50.0, 30};
            pools[side].update(randoms[side]);
            if (tick % 16 == 15) pools[side].cancel_within({10, 0}, 12);
        }
        if (!same_bullets(pools[0], pools[1]) || randoms[0] != randoms[1]) {
            ADD_FAILURE() << program.program->file << " differs in tick " << tick;
            break;
        }
    }
    EXPECT_TRUE(pools[0].faults().empty());
    return pools[0].size();
}

std::string shot_running(const std::string& commands) {
    return "<fire><direction type='sequence'>7</direction><bullet><action>" + commands +
           "</action></bullet></fire>";
}

std::string speed_of(const std::string& value) {
    return "<changeSpeed><speed>" + value + "</speed><term>3</term></changeSpeed>";
}

TEST(Volleys, RandomPatternsPlayAsWithAScriptForEachBullet) {
    int sharing = 0;
    int bullets = 0;
    for (int seed = 0; seed < 150; ++seed) {
        const std::string name = "seed " + std::to_string(seed);
        const auto program = compile_pattern({name, RandomPattern(seed).volleys_xml()});
        sharing += shares(*program);
        bullets += expect_sharing_changes_nothing(*program, {.bounds = Rect{}.grown(50)}, 100);
    }
    EXPECT_GT(sharing, 75);
    EXPECT_GT(bullets, 10'000);
}

TEST(Volleys, ShareOnlyWhatSteersAndKeepsInStep) {
    const auto shared = [](const std::string& commands) {
        const std::string callees =
            "<action label='far'><actionRef label='shoot'/><vanish/></action>"
            "<action label='shoot'><fire><bullet/></fire></action>"
            "<action label='rest'><wait>$1</wait></action>";
        const std::string shot = shot_running("<wait>1</wait>" + commands);
        return shares(*compile_pattern({"p.xml", pattern_with(shot, callees)}));
    };
    EXPECT_TRUE(shared(speed_of("1+$rand") + "<vanish/>"));
    EXPECT_TRUE(shared(speed_of("$1*$rank")));
    EXPECT_TRUE(shared("<actionRef label='rest'><param>$rank</param></actionRef>"));
    EXPECT_FALSE(shared("<actionRef label='rest'><param>$rand</param></actionRef>"));
    EXPECT_FALSE(shared("<wait>9*$rand</wait>"));
    EXPECT_FALSE(shared(speed_of("$rand*$rank")));
    EXPECT_FALSE(shared("<actionRef label='far'/>"));
}

TEST(Volleys, ManyKindsInOneTickAndAcrossStretches) {
    std::string kinds;
    for (int kind = 1; kind <= 100; ++kind) {
        const std::string shot = "<fire><bulletRef label='b'><param>" + std::to_string(kind) +
                                 "</param></bulletRef></fire>";
        kinds += shot + shot;
    }
    const std::string script = speed_of("$rand") + "<wait>$1/10</wait>" + speed_of("$1/50");
    const std::string large = loop("3000", shot_running(script) + "<fire><bullet/></fire>");
    const auto program = compile_pattern(
        {"p.xml", pattern_with(loop("3", kinds) + large,
                               "<bullet label='b'><action>" + script + "</action></bullet>")});
    EXPECT_GT(expect_sharing_changes_nothing(*program, {}, 15), 6000);
}

TEST(Volleys, OneStackGrowsForAll) {
    const auto deep = [](int count) {
        const std::string parameters = repeated("<param>$1+1</param>", 9);
        return pattern_with(loop(std::to_string(count), shot_running("<actionRef label='deep'/>")),
                            "<action label='deep'>" + speed_of("$1/400") +
                                "<wait>1</wait><actionRef label='deep'>" + parameters +
                                "</actionRef><vanish/></action>");
    };
    EXPECT_GT(expect_sharing_changes_nothing(*compile_pattern({"p.xml", deep(40)}), {}, 100), 0);

    // Stacks of their own would pass the limit on scripts' memory.
    Range range{deep(20'000)};
    EXPECT_EQ(range.play(250).size(), 20'000U);
    EXPECT_EQ(range.fault(), "no fault");
}

TEST(Volleys, TwoPatternsDoNotShare) {
    Range range{pattern_with(loop("2", shot_running(speed_of("2"))))};
    range.start(pattern_with(loop("2", shot_running(speed_of("3")))));
    const auto bullets = range.play(10);
    ASSERT_EQ(bullets.size(), 4U);
    EXPECT_NEAR(bullets[1].velocity.length(), 2, 1e-5);
    EXPECT_NEAR(bullets[2].velocity.length(), 3, 1e-5);
}

TEST(Volleys, AFaultInASharedScriptStopsOnlyItsPattern) {
    Range range{
        pattern_with(loop("40", shot_running("<wait>2</wait>" + speed_of("1/($rank-0.5)"))))};
    range.start(pattern_with(loop("5", shot_running("<wait>2</wait>" + speed_of("2")))));
    const auto bullets = range.play(10);
    EXPECT_EQ(range.bullets.faults().size(), 1U);
    ASSERT_EQ(bullets.size(), 5U);
    EXPECT_NEAR(bullets[4].velocity.length(), 2, 1e-5);
}

TEST(Coasting, EndsAtOnceForWhatTheGameDoes) {
    const std::string slow = pattern_with("<fire><bullet/></fire><wait>1000</wait>");
    Range range{slow};
    ASSERT_EQ(range.play(50).size(), 1U);

    range.bullets.restart(range.emitter);
    EXPECT_EQ(range.play(1).size(), 2U);
    range.run(50);
    range.start(slow);
    EXPECT_EQ(range.play(1).size(), 3U);
    range.run(50);
    range.bullets.fire({.heading = 90, .speed = 2});
    EXPECT_TRUE(close_to(range.play(1).back().at, {2, 0}));
    // It is no longer newborn, so the whole of its move is tested.
    EXPECT_EQ(range.bullets.touch({.at = {-4, 0}, .radius = 1.5F}).hits, 1);
}

TEST(Coasting, LeavesAnEmptyPoolToStartItsClockAgain) {
    bullet_engine::World world;
    world.pool.now = 1000;
    world.end(world.emitters.emplace_back());
    Random random;
    for (int tick = 0; tick < 3; ++tick) {
        if (!world.coast()) world.update({0, {}, {}, random});
    }
    EXPECT_EQ(world.pool.now, 0);
}

} // namespace
} // namespace tama::test
