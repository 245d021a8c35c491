#pragma once

#include "rules.hpp"

#include <tama/bullets.hpp>
#include <tama/input.hpp>

namespace danmaku {

struct Ship {
    static constexpr float size = 15;

    /// Where its centre can be.
    static constexpr Rect range = field.grown(-size / 2);

    Vec2 at{};
    Vec2 moved{}; ///< in this tick
    bool slow = false;
    bool firing = false;
    int age = 0;    ///< ticks, which is also its angle in degrees
    int reload = 0; ///< ticks until the gun can fire
    int safe = 0;   ///< ticks of invulnerability left
    int struck = 0; ///< ticks left in which a bomb undoes a hit

    bool vulnerable() const { return safe == 0 && struck == 0; }

    void steer(const tama::Input& input, const Rules& rules);

    /// Fires a volley if the trigger is held and the gun is ready, and says whether it did.
    bool shoot(tama::Bullets& shots, int power, const Rules& rules);

    void inspect(Inspector& out) const;
};

/// A pool for the ship's shots.
tama::Bullets shot_pool();

} // namespace danmaku
