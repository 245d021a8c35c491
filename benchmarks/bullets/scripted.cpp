// BulletML patterns, run by tama and by libBulletML. Loading is not timed.
#include "bullets/reference.hpp"
#include "bullets/swarms.hpp"
#include "platform/files.hpp"
#include "support/heap.hpp"
#include "support/row.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

namespace tama::bench {
namespace {

/// Bullets after each tick, summed. Adding up doubles would take as long as a quiet tick.
double play(Bullets& bullets, int ticks) {
    Random random;
    std::int64_t bullet_ticks = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        bullets.update(random);
        bullet_ticks += bullets.size();
    }
    return static_cast<double>(bullet_ticks);
}

double play(reference::Engine& peer, int ticks) {
    std::int64_t bullet_ticks = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        peer.update();
        bullet_ticks += static_cast<std::int64_t>(peer.size());
    }
    return static_cast<double>(bullet_ticks);
}

/// Plays both, throws if they end differently, and returns the bullets after each tick, summed.
double play_both(const std::string& path, Pattern pattern, const reference::Setting& setting,
                 int ticks) {
    Bullets ours = reference::started(pattern, setting);
    reference::Engine peer{path, setting};
    const double bullet_ticks = play(ours, ticks);
    play(peer, ticks);
    // Floats are 0.0002 apart at the 2,000 units that a bullet may fly in 600 ticks.
    if (peer.distance_to(ours) > 0.1) throw Error{{path}, "the engines' bullets differ"};
    return bullet_ticks;
}

struct Cost {
    double nanoseconds = 0; ///< for each bullet and tick
    double bytes = 0;       ///< for each bullet
};

/// Our cost and the peer's.
std::pair<Cost, Cost> race(const Swarm& swarm, double scale) {
    constexpr int ticks = 300;
    // The target is far off, as bullets that circle it would magnify each rounding.
    reference::Setting setting{
        .rank = std::ceil(10'000 * scale) / 1e6, .target = {900.3, 1700.9}, .float_sines = true};
    const std::string xml = swarm.xml();
    const auto program = compile_pattern({swarm.name, xml});
    const Pattern pattern{program.get()};

    // libBulletML reads only files.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::tmpfile(), std::fclose};
    if (!file) throw Error{"cannot make a temporary file"};
    fmt::print(file.get(), "{}", xml);
    std::fflush(file.get());
    const std::string path = fmt::format("/dev/fd/{}", fileno(file.get()));

    // The two draw in different orders, so they are compared with one fixed number, and then timed
    // with real draws, each for its own bullets.
    play_both(path, pattern, setting, ticks);
    setting.rand.reset();
    std::pair<Cost, Cost> costs;
    const auto time = [](const auto& start, Cost& cost) {
        const auto before = heap_in_use();
        auto engine = start();
        double bullet_ticks = 0;
        const double taken = seconds([&] { bullet_ticks = play(engine, ticks); });
        cost.bytes =
            static_cast<double>(heap_in_use() - before) / static_cast<double>(engine.size());
        return taken / bullet_ticks * 1e9;
    };
    const auto times = interleaved(
        {[&] { return time([&] { return reference::started(pattern, setting); }, costs.first); },
         [&] { return time([&] { return reference::Engine{path, setting}; }, costs.second); }},
        scale > 2 ? 1 : 3);
    costs.first.nanoseconds = times[0];
    costs.second.nanoseconds = times[1];
    return costs;
}

/// The row is the swarm in which we gain least.
Result measure_scripted(double scale) {
    Result worst{0, 1, "libBulletML", "ns a bullet a tick"};
    for (const Swarm& swarm : swarms) {
        const auto [ours, peer] = race(swarm, scale);
        worst.note += fmt::format(
            "{}{} {:.1f}x ({:.2f} ns against {:.0f}, {:.0f} bytes against {:.0f})",
            worst.note.empty() ? "" : "; ", swarm.name, peer.nanoseconds / ours.nanoseconds,
            ours.nanoseconds, peer.nanoseconds, ours.bytes, peer.bytes);
        if (ours.nanoseconds / peer.nanoseconds <= worst.ours / worst.peer) continue;
        worst.ours = ours.nanoseconds;
        worst.peer = peer.nanoseconds;
    }
    return worst;
}

Result measure_corpus(double scale) {
    const int ticks = static_cast<int>(600 * scale);
    // Bullets are culled as in a game, so that a longer run is not just more flying in the dark.
    const reference::Setting setting{.bounds = Rect{0, 0, 480, 640}.grown(40), .float_sines = true};
    const std::vector<std::string> paths = reference::corpus();
    std::vector<std::shared_ptr<const PatternProgram>> programs;
    double bullet_ticks = 0;
    for (const std::string& path : paths) {
        programs.push_back(compile_pattern({path, read_file(path)}));
        bullet_ticks += play_both(path, Pattern{programs.back().get()}, setting, ticks);
    }
    const auto times = interleaved({[&] {
                                        double total = 0;
                                        for (const auto& program : programs) {
                                            Bullets ours =
                                                reference::started(Pattern{program.get()}, setting);
                                            total += seconds([&] { play(ours, ticks); });
                                        }
                                        return total;
                                    },
                                    [&] {
                                        double total = 0;
                                        for (const std::string& path : paths) {
                                            reference::Engine peer{path, setting};
                                            total += seconds([&] { play(peer, ticks); });
                                        }
                                        return total;
                                    }});
    return {times[0] * 1e3, times[1] * 1e3, "libBulletML", "ms",
            fmt::format("{} patterns, with {:.0f} bullets on average", paths.size(),
                        bullet_ticks / ticks / static_cast<double>(paths.size()))};
}

const Row scripted_row{"bullets-scripted", 20, measure_scripted};
const Row corpus_row{"bullets-corpus", 10, measure_corpus};

} // namespace
} // namespace tama::bench
