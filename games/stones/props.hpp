// How obstacles and the wind look.
#pragma once

#include "terrain.hpp"

#include <tama/canvas.hpp>

namespace stones {

void draw_obstacle(tama::Canvas& canvas, const Obstacle& obstacle, float sway);

/// A sock beside the sling. `wind` is as `Wind::at` gives it.
void draw_windsock(tama::Canvas& canvas, float wind, float seconds);

} // namespace stones
