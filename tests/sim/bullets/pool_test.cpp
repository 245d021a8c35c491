#include "random_pattern.hpp"
#include "range.hpp"
#include "reference.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

#include <tama/testing.hpp>

#include <hwy/targets.h>

#include <cmath>

namespace tama::test {
namespace {

constexpr std::array two_styles{
    BulletStyle{.radius = 6, .color = red, .outline = white, .outline_width = 4},
    BulletStyle{.shape = BulletStyle::Shape::rect, .radius = 3, .length = 40, .color = green},
};

/// A game in which random patterns loop, and bullets die in every way.
struct Melee {
    explicit Melee(Setup& setup) {
        for (int seed = 0; seed < 12; ++seed) {
            const auto program = setup.keep(compile_pattern({"random", RandomPattern(seed).xml()}));
            bullets.start(Pattern{program->get()}, {.at = {100, 100}, .loop = true, .rest = 20});
        }
    }

    void update(Tick& tick) {
        bullets.ring({tick.random.point_in({0, 0, 200, 200}), 10, 2, 1}, 7);
        bullets.update(tick.random);
        score += bullets.touch({{130, 120}, 4, 20, {1, 0}, true}).grazes;
        if (tick.number % 50 == 0) score += bullets.cancel_within({100, 100}, 30);
    }

    void draw(Canvas& canvas) const { bullets.draw(canvas); }
    void inspect(Inspector& out) const { out("bullets", bullets); }

    Bullets bullets{{.styles = two_styles, .bounds = {0, 0, 200, 200}, .reserve = 20'000}};
    int score = 0;
};

TEST(Pool, ManyProbesInATickMeetWhatEachWouldAlone) {
    Random random;
    Bullets bullets;
    int hits = 0;
    for (int tick = 0; tick < 4; ++tick) {
        if (tick == 2) bullets.clear();
        for (int ring = 0; ring < 100; ++ring)
            bullets.ring({random.point_in({0, 0, 900, 900}), 0, random.between(0, 30)}, 20);
        bullets.update(random);
        for (int probes = 0; probes < 200; ++probes) {
            const Vec2 at = random.point_in({0, 0, 900, 900});
            if (probes == 100) bullets.fire({at});
            const Probe probe{at, 6, 14, random.direction() * 9, probes % 2 == 0};
            const auto met_by = [&](Bullets& pool) {
                std::vector<std::int64_t> ids;
                pool.touch(
                    probe, [&](const Bullet& hit) { ids.push_back(hit.id); },
                    [&](const Bullet& grazed) { ids.push_back(-1LL - grazed.id); });
                return ids;
            };
            Bullets unprobed = bullets;
            const std::vector<std::int64_t> ids = met_by(bullets);
            ASSERT_EQ(ids, met_by(unprobed));
            hits += static_cast<int>(ids.size());
        }
    }
    EXPECT_GT(hits, 1'000);
}

TEST(Pool, FiresRingsFansAndAimedShots) {
    Bullets bullets;
    bullets.ring({{10, 10}, 90, 2}, 4);
    bullets.fan({{}, 180, 1}, 3, 180);
    bullets.fire(Shot{.at = {1, 1}, .speed = 10}.aimed_at({4, 5}));
    bullets.fire({.at = {NAN, 0}});
    bullets.fire({.speed = INFINITY});
    const std::vector<Vec2> expected{{2, 0}, {0, 2}, {-2, 0}, {0, -2},
                                     {1, 0}, {0, 1}, {-1, 0}, {6, 8}};
    const auto fired = listed(bullets);
    ASSERT_EQ(fired.size(), expected.size());
    for (std::size_t index = 0; index < fired.size(); ++index)
        EXPECT_TRUE(close_to(fired[index].velocity, expected[index]));

    Bullets small{{.limit = 5}};
    small.ring({}, 1'000'000'000);
    EXPECT_EQ(small.size(), 5);
}

TEST(Pool, AFastBulletCannotSkipTheShipEvenAsItLeavesTheField) {
    Random random{1};
    for (int shot = 0; shot < 2000; ++shot) {
        Bullets bullets{{.bounds = {-250, -250, 500, 500}}};
        const float heading = random.between(0, 360);
        const float miss = random.between(0, 10); // the two radii add up to 5
        bullets.fire(
            {toward(heading, -200) + toward(heading + 90, miss), heading, random.between(20, 900)});
        int hits = 0;
        while (bullets.size() > 0) {
            bullets.update(random);
            hits += bullets.touch({.radius = 2, .absorbs = true}).hits;
        }
        if (abs(miss - 5) < 0.01F) continue;
        ASSERT_EQ(hits, miss < 5 ? 1 : 0) << heading << " " << miss;
    }
}

TEST(Pool, AFastShipCannotSkipABullet) {
    Bullets bullets;
    Random random;
    bullets.fire({.speed = 0});
    bullets.update(random);
    EXPECT_EQ(bullets.touch({.at = {50, 0}, .radius = 2}).hits, 0);
    EXPECT_EQ(bullets.touch({.at = {50, 0}, .radius = 2, .moved = {100, 0}}).hits, 1);
}

TEST(Pool, ANewbornHasNoPathBehindIt) {
    Range range{pattern_with("<fire><speed>50</speed><bullet/></fire>")};
    range.run(1);
    EXPECT_EQ(range.bullets.touch({.at = {-25, 0}, .radius = 2}).hits, 0);
    EXPECT_EQ(range.bullets.touch({.at = {-4, 0}, .radius = 2}).hits, 1);
}

TEST(Pool, ABulletGrazesOnce) {
    Bullets bullets;
    Random random;
    bullets.fire({{10, -50}});
    std::vector<Vec2> grazes;
    for (int tick = 0; tick < 100; ++tick) {
        bullets.update(random);
        const Probe ship{.radius = 2, .graze_radius = 10};
        EXPECT_EQ(
            bullets.touch(ship, {}, [&](const Bullet& bullet) { grazes.push_back(bullet.at); })
                .hits,
            0);
    }
    EXPECT_EQ(grazes, (std::vector<Vec2>{{10, -8}}));
}

TEST(Pool, CancelsWithinACircleOrAllAndSaysWhere) {
    Range range{pattern_with("<wait>1</wait><fire><bullet/></fire>")};
    range.run(1);
    for (int x = 0; x < 3000; ++x) range.bullets.fire({{static_cast<float>(x), 0}});
    std::vector<float> xs;
    const auto note = [&](const Bullet& bullet) { xs.push_back(bullet.at.x); };
    range.bullets.each_within({2000, 3}, 3.5F, note);
    EXPECT_EQ(range.bullets.cancel_within({2000, 0}, 1, note), 3);
    EXPECT_EQ(xs, (std::vector<float>{1999, 2000, 2001, 1999, 2000, 2001}));
    EXPECT_EQ(range.bullets.cancel(note), 2997);
    EXPECT_EQ(xs.size(), 3003U);
    EXPECT_EQ(range.play(1).size(), 1U) << "the emitter goes on";
}

TEST(Pool, CullingAndCompactingChangeNoSurvivor) {
    const TempFolder folder;
    const std::string xml = pattern_with(R"(<repeat><times>500</times><action>
        <repeat><times>20</times><action><fire><direction type='sequence'>17.3</direction><bullet>
          <action><accel><vertical>0.9</vertical><term>70</term></accel><wait>40</wait>
            <changeDirection><direction>0</direction><term>30</term></changeDirection>
            <wait>35</wait><fire><bullet/></fire></action>
        </bullet></fire></action></repeat><wait>1</wait></action></repeat>)");
    const reference::Setting setting{.bounds = {200.3F, 60.7F, 120, 160}};
    const auto program = compile_pattern({"p.xml", xml});
    Bullets ours = reference::started(Pattern{program.get()}, setting);
    reference::Engine theirs{folder.write("p.xml", xml), setting};
    Random unused;
    for (int tick = 0; tick < 300; ++tick) {
        ours.update(unused);
        theirs.update();
    }
    EXPECT_GT(ours.size(), 1024);
    EXPECT_LT(theirs.distance_to(ours), 0.02);
}

TEST(Pool, EverySimdTargetGivesTheSameBits) {
    std::vector<std::uint64_t> hashes;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Playtest<Melee> test;
        test.play(300);
        EXPECT_GT(test.number("bullets.fired"), 2 * test.number("bullets.count"));
        hashes.push_back(test.run.hash());
    }
    hwy::SetSupportedTargetsForTest(0);
    for (const std::uint64_t hash : hashes) EXPECT_EQ(hash, hashes.front());
}

TEST(Pool, ANewbornKeepsTheSignOfAZeroOnEverySimdTarget) {
    // Too little for a float, so each bullet is born at a y of -0.
    const std::string creep = "<changeSpeed><speed>1e-60</speed><term>1</term></changeSpeed>";
    const std::string xml =
        pattern_with(creep + "<wait>2</wait>" + loop("99", "<fire><bullet/></fire><wait>1</wait>"));
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Range range{xml, {}, {.heading = 0}};
        range.run(2);
        for (int tick = 0; tick < 20; ++tick) {
            const float y = range.play(1).back().at.y;
            EXPECT_TRUE(y == 0 && std::signbit(y)) << hwy::TargetName(target) << ", tick " << tick;
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Pool, ACopyGoesOnAsTheOriginalAndSteadyPlayAllocatesNothing) {
    Playtest<Melee> test;
    test.play(200);
    const tama::Run copy = test.run;
    test.play(100);
    const std::uint64_t later = test.run.hash();
    const std::size_t before = allocations();
    test.run = copy;
    for (int tick = 0; tick < 100; ++tick) test.run.step();
    EXPECT_EQ(allocations(), before);
    EXPECT_EQ(test.run.hash(), later);
    EXPECT_NE(copy.hash(), later);
}

TEST(Pool, TheChecksumSeesOneBulletsGrazeMark) {
    Playtest<Melee> test;
    test.game().bullets.fire({});
    const std::uint64_t before = test.run.hash();
    ASSERT_EQ(test.game().bullets.touch({.at = {10, 0}, .graze_radius = 10}).grazes, 1);
    EXPECT_NE(test.run.hash(), before);
}

TEST(Pool, DrawsOutlinedDiscsAndRectanglesAlongTheirHeading) {
    Playtest<Melee> test;
    test.game().bullets.fire({.at = {50, 50}});
    test.game().bullets.fire({.at = {150, 50}, .heading = 45, .style = 1});
    test.game().bullets.fire({.at = {50, 150}});
    test.game().bullets.cancel_within({50, 150}, 1);
    const Picture picture = test.picture();
    EXPECT_EQ(picture.at(50, 50), red);
    EXPECT_EQ(picture.at(57, 50), white);
    EXPECT_EQ(picture.at(162, 37), green);
    EXPECT_EQ(picture.at(162, 62), black);
    EXPECT_EQ(picture.at(50, 150), black);
}

} // namespace
} // namespace tama::test
