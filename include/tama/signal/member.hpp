// An actor's place among a collection's outputs.
#pragma once

#include <cstdint>
#include <new>
#include <type_traits>

namespace tama::signal {

/// Names an actor of a collection. They count from 1 in order of arrival and are never reused.
using Id = std::int64_t;

/// One actor's output in one tick.
template <class Output>
struct Member {
    Id id = 0;
    Output output{};
};

namespace detail {

// Assigning would read back, in wide loads, a temporary that was just written field by field.
// The CPU stalls on that for longer than a simple actor's whole step.
template <class Output, class Sample>
void sample_into(Output& output, const Sample& sample) {
    if constexpr (std::is_trivially_destructible_v<Output>) {
        ::new (static_cast<void*>(&output)) Output(sample());
    } else {
        output = sample();
    }
}

} // namespace detail

} // namespace tama::signal
