#include "trial.hpp"

#include <tama/bullets.hpp>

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
        bullets.each([&](const tama::Bullet& bullet) {
            sample.fired = tama::max(sample.fired, static_cast<int>(bullet.id) + 1);
        });
    }
    return sample;
}

} // namespace danmaku
