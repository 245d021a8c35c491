#include "sim/replay/player.hpp"
#include "sim/replay/rewinder.hpp"
#include "sim/replay/walker.hpp"
#include "support/heap.hpp"

#include <tama/bullets.hpp>

#include <gtest/gtest.h>

namespace tama::test {
namespace {

constexpr std::int64_t megabyte = 1'000'000;

/// Grows to a megabyte that `inspect` does not name.
struct HeavyWalker : Walker {
    void update(Tick& tick) {
        Walker::update(tick);
        if (tick.number == 900) ballast.resize(megabyte);
    }
};

struct BulletStorm {
    Bullets bullets;
    BulletStorm() { bullets.ring({.at = {320, 240}}, 100'000); }
    void update(Tick& tick) { bullets.update(tick.random); }
    static void draw(Canvas& /*canvas*/) {}
    void inspect(Inspector& out) const { bullets.inspect(out); }
};

std::vector<std::uint64_t> hashes_of(const Replay& replay) {
    Run run = replay.begin(game_type<Walker>);
    std::vector hashes{run.hash()};
    while (run.ticks() < replay.ticks()) {
        run.step(replay.input(run.ticks() + 1));
        hashes.push_back(run.hash());
    }
    return hashes;
}

std::int64_t updates_to_seek(ReplayPlayer& player, std::int64_t tick) {
    const std::int64_t before = Walker::updates;
    player.seek(tick);
    return Walker::updates - before;
}

TEST(Seeking, AnywhereInTwoHoursTakesFewUpdates) {
    const Replay replay = replay_of(recorded_walk(std::int64_t{2} * 3600 * 60));
    ReplayPlayer player{replay, game_type<Walker>};
    while (player.scout(1000)) {}
    Random random{1};
    for (int jump = 0; jump < 200; ++jump) {
        const int tick = random.integer(0, 7200) * 60;
        ASSERT_LT(updates_to_seek(player, tick), 3000) << tick;
        ASSERT_EQ(player.run().ticks(), tick);
        ASSERT_EQ(replay.check(player.run()), std::nullopt);
    }
    player.seek(300'000);
    std::int64_t updates = 0;
    for (int back = 1; back <= 2000; ++back) updates += updates_to_seek(player, 300'000 - back);
    EXPECT_LT(updates / 2000, 30);
    EXPECT_EQ(player.desync(), std::nullopt);
}

TEST(Seeking, GivesTheSameStatesWithinAnyBudget) {
    const Replay replay = replay_of(recorded_walk(6000));
    const auto hashes = hashes_of(replay);
    for (const std::int64_t budget : {std::int64_t{1}, 10 * megabyte}) {
        const std::int64_t heap = heap_in_use();
        ReplayPlayer player{replay, game_type<HeavyWalker>, budget};
        Random random{2};
        for (int jump = 0; jump < 40; ++jump) {
            const int tick = random.integer(-100, 6100);
            while (!player.seek(tick, 50)) player.scout(20);
            ASSERT_EQ(player.run().hash(), hashes[clamp(tick, 0, 6000)]);
            // Beside the budget: the run, the scout and the two snapshots that are always kept.
            ASSERT_LT(heap_in_use() - heap, budget + 4 * megabyte);
        }
    }
}

TEST(Seeking, ScoutingFindsAWrongChecksumEarly) {
    struct Changed : Walker {
        void update(Tick& tick) {
            Walker::update(tick);
            if (tick.number >= 700) ++history;
        }
    };
    ReplayPlayer player{replay_of(recorded_walk(1000)), game_type<Changed>};
    while (player.scout(10)) {}
    player.seek(1000);
    EXPECT_EQ(player.desync(), (Desync{660, 720}));
}

TEST(Seeking, ScoutingLeavesAnExceptionForItsTick) {
    struct Fragile : Walker {
        void update(Tick& tick) {
            if (tick.number == 500) throw Error("the bug");
            Walker::update(tick);
        }
    };
    ReplayPlayer player{replay_of(recorded_walk(1000)), game_type<Fragile>};
    while (player.scout(10)) {}
    EXPECT_TRUE(player.seek(499));
    EXPECT_THROW(player.seek(500), Error);
}

TEST(Rewinding, GoesBackExactlyAndTenSecondsAtMost) {
    for (const std::int64_t budget : {std::int64_t{1}, 5 * megabyte, default_snapshot_bytes}) {
        tama::Run run{game_type<HeavyWalker>};
        InputLog log;
        Rewinder rewinder{run, log, budget};
        EXPECT_EQ(rewinder.rewind(run, 1), 0);
        std::vector hashes{run.hash()};
        while (run.ticks() < 3011) {
            run.step(busy_input(run.ticks()));
            log.add(run.last_input());
            rewinder.stepped(run);
            hashes.push_back(run.hash());
        }
        while (rewinder.rewind(run, 7) > 0) ASSERT_EQ(run.hash(), hashes[run.ticks()]);
        EXPECT_EQ(run.ticks(), 2411) << budget;
    }
}

/// Of 300 frames of going back, in each of which `work` copies or updates may be made, those that
/// show an earlier tick.
int frames_that_move(std::int64_t budget, int work) {
    tama::Run run{game_type<HeavyWalker>};
    InputLog log;
    Rewinder rewinder{run, log, budget};
    std::vector hashes{run.hash()};
    while (run.ticks() < 2019) {
        run.step(busy_input(run.ticks()));
        log.add(run.last_input());
        rewinder.stepped(run);
        hashes.push_back(run.hash());
    }
    int moved = 0;
    for (int frame = 0; frame < 300; ++frame) {
        const std::int64_t updates = Walker::updates;
        int left = work;
        moved += rewinder.rewind(run, Rewinder::stride, [&] { return --left > 0; }) > 0 ? 1 : 0;
        EXPECT_LE(Walker::updates - updates, work);
        EXPECT_EQ(run.hash(), hashes[run.ticks()]);
    }
    return moved;
}

TEST(Rewinding, ASlowGameNeedsLittleWorkInEachFrame) {
    EXPECT_GT(frames_that_move(default_snapshot_bytes, 5), 280);
}

TEST(Rewinding, ALargeGameGoesBackSmoothlyOnEightSnapshots) {
    EXPECT_GT(frames_that_move(9 * megabyte, 24), 270);
}

TEST(Rewinding, MemoryIsCappedWith100000Bullets) {
    constexpr std::int64_t budget = 32 * megabyte;
    const std::int64_t empty = heap_in_use();
    tama::Run run{game_type<BulletStorm>};
    ASSERT_GT((heap_in_use() - empty) * 30, 2 * budget) << "the cap would never be reached";
    const std::int64_t heap = heap_in_use();
    const std::int64_t one_copy = heap - empty; // the rewinder's own run, beside its snapshots
    InputLog log;
    Rewinder rewinder{run, log, budget};
    std::uint64_t hash = 0;
    while (run.ticks() < 700) {
        run.step();
        log.add(run.last_input());
        rewinder.stepped(run);
        if (run.ticks() == 100) hash = run.hash();
        ASSERT_LT(heap_in_use() - heap, budget + one_copy + megabyte);
    }
    EXPECT_EQ(rewinder.rewind(run, 1000), 600);
    EXPECT_EQ(run.hash(), hash);
    EXPECT_EQ(run.game<BulletStorm>().bullets.size(), 100'000);
}

} // namespace
} // namespace tama::test
