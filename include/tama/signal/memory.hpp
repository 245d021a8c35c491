// Signal functions that remember earlier inputs.
#pragma once

#include <tama/signal/event.hpp>

#include <array>
#include <cstddef>

namespace tama::signal {

/// The latest event's value, this tick's included; `value` before the first.
template <class Value>
auto hold(Value value) {
    return lift([value](const Event<Value>& event) mutable {
        if (event) value = *event;
        return value;
    });
}

/// Each event sets `total = add(total, value)` and goes on with the new total.
template <class Total, class Add>
auto accumulate_events(Total total, Add add) {
    return lift(
        [total, add]<class Value>(const Event<Value>& event) mutable
            requires detail::Callable<Add, std::tuple<Total, Value>> &&
                     detail::fits<std::invoke_result_t<Add&, const Total&, const Value&>, Total>
        { return event.map([&](const Value& value) { return total = add(total, value); }); });
}

/// Each event sets `total = add(total, value)`; the total shows in every tick.
template <class Total, class Add>
auto accumulate(Total total, Add add) {
    return accumulate_events(total, std::move(add)) >> hold(total);
}

/// The last tick's input; `value` in the first sample.
template <class Value>
auto previous(Value value) {
    return lift([value](const Value& now) mutable { return std::exchange(value, now); });
}

/// The input of `Ticks` ticks ago, and `value` until then: `delay<ticks_in(0.5)>(value)`.
/// The length is part of the type, so that switching into a delay allocates nothing.
template <std::size_t Ticks, class Value>
auto delay([[maybe_unused]] const Value& value) {
    if constexpr (Ticks == 0) {
        return input<Value>();
    } else {
        std::array<Value, Ticks> queue;
        queue.fill(value);
        return lift([queue, next = std::size_t{0}](const Value& now) mutable {
            return std::exchange(queue[std::exchange(next, (next + 1) % Ticks)], now);
        });
    }
}

template <class In, class State, class Loop>
struct Feedback {
    static constexpr bool shows_state = std::is_convertible_v<typename Loop::Output, State>;

    using Input = In;
    using Output = std::tuple_element_t<
        0, std::conditional_t<shows_state, std::tuple<State>, typename Loop::Output>>;
    static_assert(
        detail::fits<typename Loop::Output,
                     std::conditional_t<shows_state, State, std::tuple<Output, State>>>,
        "the loop's new state does not fit the first: write 0.0 for a state with fractions");

    Output step(const Input& input) {
        auto result = loop.step(std::tuple<Input, State>{input, state});
        if constexpr (shows_state) {
            state = std::move(result);
            return state;
        } else {
            state = std::move(std::get<1>(result));
            return std::move(std::get<0>(result));
        }
    }

    State state;
    [[no_unique_address]] Loop loop;
};

namespace detail {
template <class Pair>
struct FirstPart : std::type_identity<void> {};
template <class First, class Second>
struct FirstPart<std::tuple<First, Second>> : std::type_identity<First> {};
} // namespace detail

/// Gives `loop` the input and the last tick's state, at first `state`. It returns the new state,
/// which is then the output too, or a tuple of the output and the new state.
template <class State, class Loop>
auto feedback(State state, Loop loop) {
    return detail::once_typed<typename detail::FirstPart<detail::InputOf<Loop>>::type>(
        [state, loop]<class Input>(std::type_identity<Input>) {
            auto fed = detail::fed_with<std::tuple<Input, State>>(loop);
            return Feedback<Input, State, decltype(fed)>{state, std::move(fed)};
        });
}

} // namespace tama::signal
