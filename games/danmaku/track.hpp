#pragma once

#include "field.hpp"

#include <span>
#include <vector>

namespace danmaku {

struct Waypoint {
    Vec2 at{};
    int stay = 0; ///< ticks
};

/// Where an enemy is in each tick of its flight.
using Track = std::vector<Vec2>;

/// A smooth curve through at least two points, flown at `speed` (units a tick) but for braking
/// round each stay. It is cut short one tick past `longest`.
Track plot_track(std::span<const Waypoint> points, float speed, int longest);

} // namespace danmaku
