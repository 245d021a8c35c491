#pragma once

#include <tama/math.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace tama {

/// A seeded generator (SplitMix64) with its own distributions, the same on every machine.
/// Draw once per statement: C++ lets `f(draw(), draw())` run in either order.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    /// 64 random bits.
    constexpr std::uint64_t bits() {
        std::uint64_t mixed = state_ += stride;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// Passes over what this many calls of `bits` or `unit` would give, in one step.
    constexpr void skip(std::uint64_t draws) { state_ += draws * stride; }

    /// Uniform in [0, 1).
    constexpr double unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

    /// Uniform in [`low`, `high`).
    float between(float low, float high);

    /// A whole number from `low` to `high`, both included; `low` if there is none.
    int integer(int low, int high);

    /// The same between numbers of any type. Throws `Error` if `int` cannot hold the result.
    template <class Low, class High>
        requires std::is_arithmetic_v<Low> && std::is_arithmetic_v<High>
    int integer(Low low, High high) {
        return integer_within(bound(low), bound(high));
    }

    /// True with this probability (0 to 1).
    constexpr bool chance(double probability) { return unit() < probability; }

    template <class Whole>
        requires std::is_integral_v<Whole>
    bool chance(Whole /*probability*/) {
        static_assert(sizeof(Whole) == 0, "a chance is a fraction: write 0.3 for 30%, and 1.0 / 3");
        return false;
    }

    /// A point in `area`.
    Vec2 point_in(Rect area);

    /// A vector of length 1.
    Vec2 direction() { return toward(between(0, 360)); }

    /// One element of a list. Throws `Error` for an empty one.
    template <class List>
    decltype(auto) pick(List& list) {
        return list[index_below(list.size())];
    }

    /// Of a temporary, or of values in braces, it is a copy.
    template <class List>
    auto pick(const List&& list) {
        return list[index_below(list.size())];
    }

    template <class Value>
    Value pick(std::initializer_list<Value>&& values) {
        return values.begin()[index_below(values.size())];
    }

    /// Puts a list into a random order.
    template <class List>
    void shuffle(List& list) {
        for (std::size_t left = list.size(); left > 1; --left) {
            const std::size_t chosen = index_below(left);
            const typename List::value_type last = list[left - 1];
            list[left - 1] = list[chosen];
            list[chosen] = last;
        }
    }

    constexpr std::uint64_t state() const { return state_; }
    friend constexpr bool operator==(Random, Random) = default;

private:
    // A `size() - 1` that has wrapped round is -1.
    template <class Number>
    static double bound(Number number) {
        if constexpr (std::is_same_v<Number, std::size_t>) {
            return static_cast<double>(static_cast<std::ptrdiff_t>(number));
        } else {
            return static_cast<double>(number);
        }
    }

    int integer_within(double low, double high);
    std::size_t index_below(std::size_t count);

    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

    std::uint64_t state_ = 0;
};

} // namespace tama
