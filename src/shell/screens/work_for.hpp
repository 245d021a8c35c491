#pragma once

#include "platform/clock.hpp"

namespace tama {

/// Calls `work` until it returns false or `budget` is spent, so that the screen stays alive.
template <class Work>
void work_for(Clock& clock, Nanoseconds budget, const Work& work) {
    const auto end = clock.now() + budget;
    while (work() && clock.now() < end) {}
}

} // namespace tama
