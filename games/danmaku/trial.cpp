#include "trial.hpp"

#include <tama/bullets.hpp>

#include <mutex>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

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
    // A sample hangs on the text and these alone, so no run can tell whether it was known.
    struct Known {
        double rank;
        Sampling sampling;
        Sample sample;
    };
    static std::unordered_map<std::string, std::vector<Known>> trials;
    static std::size_t bytes = 0;
    static std::mutex mutex; // runs are made on other threads too
    std::string key{text};
    std::unique_lock lock{mutex};
    if (const auto found = trials.find(key); found != trials.end()) {
        for (const Known& known : found->second) {
            if (known.rank == rank && known.sampling == sampling) return known.sample;
        }
    }
    lock.unlock();
    const Sample sample = try_pattern(pattern, rank, sampling);
    lock.lock();
    if (bytes + text.size() > most_remembered_bytes) {
        trials.clear();
        bytes = 0;
    }
    std::vector<Known>& its_trials = trials[std::move(key)];
    bytes += sizeof(Known) + (its_trials.empty() ? text.size() : 0);
    its_trials.push_back({rank, sampling, sample});
    return sample;
}

} // namespace danmaku
