// Integrals and derivatives of numbers and vectors, over seconds.
#pragma once

#include <tama/math.hpp>
#include <tama/signal/function.hpp>

#include <bit>
#include <cstdint>
#include <cstring>

namespace tama::signal {

/// Seconds from one tick to the next.
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

namespace detail {

/// The type that a value is summed in: whole numbers would round every step away.
template <class Value>
struct Continuous {
    using Type = std::conditional_t<std::is_integral_v<Value>, double, Value>;
    using Scalar = std::conditional_t<std::is_same_v<Value, float>, float, double>;
    static constexpr auto tick = static_cast<Scalar>(tick_seconds);
};

template <class Number>
struct Continuous<Vector<Number>> : Continuous<Number> {
    static_assert(std::is_floating_point_v<Number>, "calculus needs Vec2 or Vec2d, not Vec2i");
    using Type = Vector<Number>;
};

template <class Value>
using Real = typename Continuous<Value>::Type;

} // namespace detail

template <class Value>
struct Integral {
    using Input = Value;
    using Output = Value;

    Output step(const Input& rate) {
        const Value now = start + sum;
        sum = sum + rate * detail::Continuous<Value>::tick;
        return now;
    }

    Value start;
    Value sum{}; // apart from `start`, so that a far start does not swallow small steps
};

// Both axes at once, which the flags that keep replays exact forbid compilers to do by themselves.
template <>
inline Vec2d Integral<Vec2d>::step(const Vec2d& rate) {
    using Pair [[gnu::vector_size(16)]] = double;
    const auto sums = std::bit_cast<Pair>(sum);
    const Pair now = std::bit_cast<Pair>(start) + sums;
    const Pair next = sums + Pair{rate.x, rate.y} * tick_seconds;
    std::memcpy(static_cast<void*>(&sum), &next, sizeof sum);
    return {now[0], now[1]};
}

/// `start` plus the input summed over seconds. A tick's input first shows in the next tick.
template <class Value = double>
auto integral(Value start = {}) {
    return Integral<detail::Real<Value>>{static_cast<detail::Real<Value>>(start)};
}

/// As `integral`, but a tick's input shows in that tick, from the second sample on. Integrating
/// position this way after an `integral` of acceleration keeps springs and orbits from growing.
template <class Value = double>
auto implicit_integral(Value start = {}) {
    using Real = detail::Real<Value>;
    return lift([total = static_cast<Real>(start), started = false](const Real& rate) mutable {
        if (std::exchange(started, true)) total = total + rate * detail::Continuous<Real>::tick;
        return total;
    });
}

/// As `integral`, by the mean of this tick's input and the last. Exact for a steady acceleration.
template <class Value = double>
auto trapezoid_integral(Value start = {}) {
    using Real = detail::Real<Value>;
    return lift([before = Real{}](const Real& rate) mutable -> Real {
               return (std::exchange(before, rate) + rate) / 2;
           }) >>
           implicit_integral(start);
}

/// The input's change per second since the last tick; zero in the first sample.
inline auto derivative() {
    return Open{[]<class Input>(std::type_identity<Input>) {
        using Real = detail::Real<Input>;
        return lift([before = Real{}, started = false](const Real& now) mutable -> Real {
            const Real change = now - std::exchange(before, now);
            return std::exchange(started, true) ? change / detail::Continuous<Real>::tick : Real{};
        });
    }};
}

/// Seconds since the first sample. It counts ticks, so it does not drift.
inline auto time() {
    return lift([ticks = std::int64_t{0}]() mutable {
        return static_cast<double>(ticks++) / ticks_per_second;
    });
}

} // namespace tama::signal
