#include "signals/plain_stones.hpp"

namespace tama::bench {

void step_plain_stones(std::vector<PlainStone>& stones) {
    constexpr double dt = 1.0 / 60;
    for (PlainStone& stone : stones) {
        if (stone.y == 0 && stone.vy == 0) continue;
        stone.x += stone.vx * dt;
        stone.y += stone.vy * dt;
        stone.vy += -9.81 * dt;
        if (stone.y > 0 || stone.vy >= 0) continue;
        if (stone.vy >= -1) {
            stone = {stone.x, 0, 0, 0};
        } else {
            stone.vy *= -0.6;
        }
    }
}

} // namespace tama::bench
