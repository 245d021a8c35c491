// Events from the clock. Timers count whole ticks, so half a second is always 30 of them.
#pragma once

#include <tama/error.hpp>
#include <tama/math.hpp>
#include <tama/signal/event.hpp>

#include <cstdint>

namespace tama::signal {

namespace detail {

inline constexpr double endless_ticks = 0x1p62;

/// `seconds` in ticks. What only misses a whole number by the rounding of a float is that number.
constexpr double exact_ticks(double seconds) {
    if (__builtin_isnan(seconds)) throw Error("a timer's seconds are not a number");
    const double ticks = clamp(seconds * ticks_per_second, 0, endless_ticks);
    const auto below = static_cast<double>(static_cast<std::int64_t>(ticks));
    const double nearest = ticks - below < 0.5 ? below : below + 1;
    return tama::abs(ticks - nearest) <= ticks * 1e-7 ? nearest : ticks;
}

} // namespace detail

/// The first tick by which `seconds` have passed.
constexpr std::int64_t ticks_in(double seconds) {
    const double ticks = detail::exact_ticks(seconds);
    const auto whole = static_cast<std::int64_t>(ticks);
    return static_cast<double>(whole) < ticks ? whole + 1 : whole;
}

/// One event, `seconds` after the first sample.
template <class Value = Nothing>
auto after(double seconds, Value value = {}) {
    return lift(
        [left = ticks_in(seconds), value]() mutable { return event_if(left-- == 0, value); });
}

/// An event every `seconds`, at most one a tick. A period between whole ticks keeps its mean rate.
template <class Value = Nothing>
auto repeatedly(double seconds, Value value = {}) {
    if (!(seconds > 0)) throw Error("repeatedly() needs a period above 0 seconds");
    const double period = max(detail::exact_ticks(seconds), 1);
    return lift([period, ticks = 0.0, events = 0.0, value]() mutable {
        constexpr double rounding = 1e-6;
        const bool due = ticks++ + rounding >= (events + 1) * period;
        if (due) ++events;
        return event_if(due, value);
    });
}

} // namespace tama::signal
