// BulletML patterns, run by tama and by libBulletML. Loading is not timed.
#include "bullets/reference.hpp"
#include "bullets/weave.hpp"
#include "platform/read.hpp"
#include "sim/replay/heap.hpp"
#include "support/row.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

namespace tama::bench {
namespace {

/// Bullets after each tick, summed.
double play(Bullets& bullets, int ticks) {
    Random unused;
    double bullet_ticks = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        bullets.update(unused);
        bullet_ticks += bullets.size();
    }
    return bullet_ticks;
}

void play(reference::Engine& peer, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) peer.update();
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

/// Our cost and the peer's for `weave` or a variant of it.
std::pair<Cost, Cost> race(std::string_view xml, double scale) {
    constexpr int ticks = 300;
    const double rings = std::ceil(100 * scale);
    const double count = rings * weave_ring_size;
    const reference::Setting setting{.rank = rings / 1000, .float_sines = true};
    const auto program = compile_pattern({"weave", xml});
    const Pattern pattern{program.get()};

    // libBulletML reads only files.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::tmpfile(), std::fclose};
    if (!file) throw Error{"cannot make a temporary file"};
    fmt::print(file.get(), "{}", xml);
    std::fflush(file.get());
    const std::string path = fmt::format("/dev/fd/{}", fileno(file.get()));

    const double bullet_ticks = play_both(path, pattern, setting, ticks);
    double our_bytes = 0;
    double peer_bytes = 0;
    const auto times =
        interleaved({[&] {
                         const auto before = heap_in_use();
                         Bullets ours = reference::started(pattern, setting);
                         const double time = seconds([&] { play(ours, ticks); });
                         our_bytes = static_cast<double>(heap_in_use() - before) / count;
                         return time;
                     },
                     [&] {
                         const auto before = heap_in_use();
                         reference::Engine peer{path, setting};
                         const double time = seconds([&] { play(peer, ticks); });
                         peer_bytes = static_cast<double>(heap_in_use() - before) / count;
                         return time;
                     }},
                    scale > 2 ? 1 : 5);
    return {{times[0] / bullet_ticks * 1e9, our_bytes},
            {times[1] / bullet_ticks * 1e9, peer_bytes}};
}

Result measure_scripted(double scale) {
    const auto [ours, peer] = race(weave, scale);

    // A `$rand` in their timing keeps the bullets from sharing scripts, and changes nothing else.
    std::string unshared_weave{weave};
    unshared_weave.insert(unshared_weave.find("99999"), "$rand + ");
    const auto [unshared, its_peer] = race(unshared_weave, scale);

    return {ours.nanoseconds, peer.nanoseconds, "libBulletML", "ns a bullet a tick",
            fmt::format("{:.0f} bytes a bullet against {:.0f}: {:.1f} times less; with no shared "
                        "scripts {:.2f} ns against {:.1f}: {:.1f}x, and {:.0f} bytes",
                        ours.bytes, peer.bytes, peer.bytes / ours.bytes, unshared.nanoseconds,
                        its_peer.nanoseconds, its_peer.nanoseconds / unshared.nanoseconds,
                        unshared.bytes)};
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

const Row scripted_row{"bullets-scripted", 30, measure_scripted};
const Row corpus_row{"bullets-corpus", 5, measure_corpus};

} // namespace
} // namespace tama::bench
