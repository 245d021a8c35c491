// Time, and values that change evenly with it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace tama::bullet_engine {

/// A pool's count of updates.
using Time = std::int32_t;
inline constexpr Time never = std::numeric_limits<Time>::max();

inline Time later(Time now, std::int64_t ticks) {
    return static_cast<Time>(std::min<std::int64_t>(now + ticks, never));
}

/// What a ramp can change besides the heading.
enum Quantity : std::uint8_t { drift_x, drift_y, speed };

/// A value on its way from `from` in tick `begin` to `to` in tick `end`.
struct Ramp {
    double from = 0;
    double to = 0;
    Time begin = 0;
    Time end = 0;

    double at(Time now) const {
        if (now >= end) [[likely]]
            return to;
        return from + (to - from) / (end - begin) * (now - begin);
    }
};

/// Terms up to this, which nearly all are, cannot overrun the clock and need no division.
inline constexpr Time longest_short_term = 255;

/// The clock stops here, after 414 days with never an empty moment.
inline constexpr Time last_time = never - longest_short_term - 1;

inline constexpr auto reciprocals = [] {
    std::array<double, longest_short_term + 1> table{};
    for (std::uint32_t index = 1; index < table.size(); ++index) table[index] = 1.0 / index;
    return table;
}();

/// How long a ramp or a wait lasts.
struct Term {
    std::int64_t ticks = 0; ///< as the pattern gives them
    Time begin = 0;
    Time end = 0;          ///< at least one tick later
    double reciprocal = 0; ///< of its length

    static Term starting(Time now, std::int64_t ticks) {
        if (static_cast<std::uint64_t>(ticks - 1) < longest_short_term) [[likely]]
            return {ticks, now, now + static_cast<Time>(ticks), reciprocals[ticks]};
        const Time end = later(now, std::max<std::int64_t>(ticks, 1));
        return {ticks, now, end, 1.0 / (end - now)};
    }
};

} // namespace tama::bullet_engine
