// Events from the clock. Timers count whole ticks, so half a second is always 30 of them.
#pragma once

#include <tama/error.hpp>
#include <tama/seconds.hpp>
#include <tama/signal/event.hpp>

#include <cstdint>

namespace tama::signal {

using tama::ticks_in;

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
    const double period = max(tama::detail::exact_ticks(seconds), 1);
    return lift([period, ticks = 0.0, events = 0.0, value]() mutable {
        constexpr double rounding = 1e-6;
        const bool due = ticks++ + rounding >= (events + 1) * period;
        if (due) ++events;
        return event_if(due, value);
    });
}

} // namespace tama::signal
