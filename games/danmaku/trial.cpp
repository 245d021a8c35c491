#include "stage.hpp"

#include <tama/bullets.hpp>

namespace danmaku {

int try_pattern(tama::Pattern pattern, double rank) {
    tama::Bullets bullets{{.bounds = bullet_bounds, .limit = most_bullets}};
    bullets.rank = rank;
    bullets.aim_at({190, 400});
    bullets.start(pattern, {.at = {200, 110}});

    // Not the run's generator: a replay leaves skipped files out, and must still draw alike.
    tama::Random random;
    int fired = 0;
    for (int tick = 1; tick <= ticks_in(5); ++tick) {
        bullets.update(random);
        if (!bullets.faults().empty()) throw tama::Error(bullets.faults().front());
        if (tick % 20 != 0) continue;
        bullets.each([&](const tama::Bullet& bullet) {
            fired = tama::max(fired, static_cast<int>(bullet.id) + 1);
        });
    }
    return fired;
}

} // namespace danmaku
