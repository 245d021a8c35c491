#pragma once

#include <tama/math.hpp>
#include <tama/text.hpp>

#include <cstdint>

namespace tama {

/// As a clock shows it: 3:07, or 1:03:07.
inline Text play_time(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    const std::int64_t minutes = seconds / 60;
    Text time = minutes < 60 ? Text{minutes} : Text{minutes / 60, ':', Padded{minutes % 60, 2}};
    return time.add(':').add(Padded{seconds % 60, 2});
}

} // namespace tama
