// From seconds, as people write them in a file, to ticks.
#pragma once

#include <tama/error.hpp>
#include <tama/math.hpp>

#include <cstdint>

namespace tama {

/// Where a time between two ticks goes.
enum class Rounding : std::uint8_t {
    up,      ///< to the first tick by which it has passed
    nearest, ///< and halves go up
    down,    ///< as `static_cast<int>(seconds * 60)` does
};

namespace detail {

constexpr double plain_ticks(double seconds) {
    if (__builtin_isnan(seconds)) throw Error("a timer's seconds are not a number");
    return clamp(seconds * ticks_per_second, 0, 0x1p62);
}

constexpr std::int64_t nearest_tick(double ticks) {
    const auto below = static_cast<std::int64_t>(ticks);
    return ticks - static_cast<double>(below) < 0.5 ? below : below + 1;
}

/// `seconds` in ticks. What only misses a whole number by the rounding of a float is that number.
constexpr double exact_ticks(double seconds) {
    const double ticks = plain_ticks(seconds);
    const auto nearest = static_cast<double>(nearest_tick(ticks));
    return tama::abs(ticks - nearest) <= ticks * 1e-7 ? nearest : ticks;
}

} // namespace detail

/// `seconds` in whole ticks; a time below 0 is 0.
constexpr std::int64_t ticks_in(double seconds, Rounding rounding = Rounding::up) {
    if (rounding == Rounding::nearest) return detail::nearest_tick(detail::plain_ticks(seconds));
    if (rounding == Rounding::down) return static_cast<std::int64_t>(detail::plain_ticks(seconds));
    const double ticks = detail::exact_ticks(seconds);
    const auto whole = static_cast<std::int64_t>(ticks);
    return static_cast<double>(whole) < ticks ? whole + 1 : whole;
}

} // namespace tama
