#include "trial.hpp"

#include <tama/bullets.hpp>

#include <map>
#include <mutex>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace danmaku {

Sample try_pattern(tama::Pattern pattern, double rank, Sampling sampling) {
    tama::Bullets bullets{{.bounds = bullet_bounds, .limit = most_bullets}};
    bullets.rank = rank;
    bullets.aim_at({190, 400});
    const tama::Emitter emitter = bullets.start(pattern, {.at = {200, 110}});

    // Not the run's generator: a replay leaves skipped files out, and must still draw alike.
    tama::Random random;
    Sample sample;
    bool running = true;
    std::int64_t steps = 0;
    for (int tick = 1; tick <= ticks_in(5); ++tick) {
        bullets.update(random);
        if (!bullets.faults().empty()) throw tama::Error(bullets.faults().front());
        if (sample.fired >= sampling.enough) {
            if (sampling.stops) break;
            continue;
        }
        running = running && bullets.running(emitter);
        if (running) sample.ticks = tick;
        if (tick % 5 != 0) continue;
        if (!running && bullets.size() == 0) break;
        if (std::exchange(steps, bullets.steps()) == bullets.steps()) continue; // none was fired
        bullets.each([&](const tama::Bullet& bullet) {
            sample.fired = tama::max(sample.fired, static_cast<int>(bullet.id) + 1);
        });
    }
    return sample;
}

Sample try_pattern_once(tama::Pattern pattern, std::string_view text, double rank,
                        Sampling sampling) {
    // A sample hangs on these keys alone, so no run can tell whether it was known.
    using Samples = std::unordered_map<std::string, Sample>;
    static std::map<std::tuple<double, int, bool>, Samples> trials;
    static std::mutex mutex; // runs are made on other threads too
    std::unique_lock lock{mutex};
    Samples& samples = trials[{rank, sampling.enough, sampling.stops}];
    std::string key{text};
    if (const auto known = samples.find(key); known != samples.end()) return known->second;
    lock.unlock();
    const Sample sample = try_pattern(pattern, rank, sampling);
    lock.lock();
    samples.emplace(std::move(key), sample);
    return sample;
}

} // namespace danmaku
