// The baseline: bouncing stones as a programmer would write them with no library.
#pragma once

#include <vector>

namespace tama::bench {

struct PlainStone {
    double x = 0;
    double y = 0;
    double vx = 0;
    double vy = 0;
};

/// One tick of every stone.
void step_plain_stones(std::vector<PlainStone>& stones);

} // namespace tama::bench
