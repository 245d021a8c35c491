// The campaign's birds. Each species flies by a signal function of its own.
#pragma once

#include "actors.hpp"

namespace stones {

/// One bird of a round.
struct Arrival {
    Species species = Species::dove;
    Body start;      ///< where it waits, and its velocity in level flight
    double wait = 0; ///< seconds
};

Actor wild_bird(const Arrival& arrival);

} // namespace stones
