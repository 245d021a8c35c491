// A frame of rewinding heavy games, against a frame of playing them with one copy of the state.
#include "sim/replay/rewinder.hpp"
#include "support/row.hpp"

#include <tama/bullets.hpp>

#include <fmt/core.h>

namespace tama::bench {
namespace {

struct Weighty {
    std::vector<std::uint32_t> state{0};
    std::int64_t steps = 0;
    Bullets bullets;

    void update(Tick& tick) {
        volatile std::uint32_t sum = 1;
        for (std::int64_t step = 0; step < steps; ++step) sum = sum * 1664525 + 1;
        state[tick.number % state.size()] += sum;
        bullets.update(tick.random);
    }
    static void draw(Canvas& /*canvas*/) {}
};

/// How many of `Weighty`'s steps take this long here.
std::int64_t steps_in(double milliseconds) {
    Run run{game_type<Weighty>};
    run.game<Weighty>().steps = 1'000'000;
    return static_cast<std::int64_t>(
        milliseconds * 1000 / interleaved({[&] { return seconds([&] { run.step(); }); }})[0]);
}

/// Both are means over the frames, and rewinding pays for every frame that did not move.
Result rewind_against_play(Run run, std::string_view name) {
    constexpr int played = 660;
    constexpr int frames = 120;
    InputLog log;
    Rewinder rewinder{run, log};
    while (run.ticks() < played) {
        run.step();
        log.add({});
        rewinder.stepped(run);
    }
    Run copy = run;
    Run ahead = run;
    const double play = seconds([&] {
        for (int frame = 0; frame < frames; ++frame) {
            ahead.step();
            copy = ahead;
        }
    });
    int moved = 0;
    const double back = seconds([&] {
        for (int frame = 0; frame < frames; ++frame) {
            const auto deadline = std::chrono::steady_clock::now() + Rewinder::time_a_frame;
            const auto has_time = [deadline] {
                return std::chrono::steady_clock::now() < deadline;
            };
            moved += rewinder.rewind(run, Rewinder::stride, has_time) > 0 ? 1 : 0;
        }
    });
    if (run.ticks() != played - moved * Rewinder::stride) throw Error("it went back too far");
    return {back * 1000 / moved, play * 1000 / frames, "a frame of play and a copy", "ms",
            fmt::format("{}: {:.2f}, {} of {} frames move", name, play / frames * moved / back,
                        moved, frames)};
}

Result measure_rewind(double scale) {
    Run slow{game_type<Weighty>};
    Run large = slow;
    Run swarm = slow;
    slow.game<Weighty>().steps = steps_in(4 * scale);
    large.game<Weighty>().steps = steps_in(0.3);
    large.game<Weighty>().state.resize(static_cast<std::size_t>(7'500'000 * scale));
    swarm.game<Weighty>().bullets.ring({.at = {320, 240}}, static_cast<int>(300'000 * scale));

    Result worst = rewind_against_play(slow, "4 ms an update");
    std::string notes = worst.note;
    for (const Result& result :
         {rewind_against_play(large, "30 MB"), rewind_against_play(swarm, "300,000 bullets")}) {
        notes += "; " + result.note;
        if (result.peer / result.ours < worst.peer / worst.ours) worst = result;
    }
    worst.note = notes;
    return worst;
}

const Row rewind_row{"rewind", 0.25, measure_rewind};

} // namespace
} // namespace tama::bench
