#pragma once

#include <tama/math.hpp>

#include <cstdint>

namespace tama {

/// A seeded generator (SplitMix64) with its own distributions, the same on every machine.
/// Draw once per statement: C++ lets `f(draw(), draw())` run in either order.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}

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

    /// A whole number from `low` to `high`, both included.
    int integer(int low, int high);

    /// True with this probability (0 to 1).
    constexpr bool chance(double probability) { return unit() < probability; }

    /// A point in `area`.
    Vec2 point_in(Rect area);

    /// A vector of length 1.
    Vec2 direction() { return toward(between(0, 360)); }

    /// One element of a list that is not empty.
    template <class List>
    decltype(auto) pick(List& list) {
        return list[static_cast<unsigned>(integer(0, static_cast<int>(list.size()) - 1))];
    }

    /// Puts a list into a random order.
    template <class List>
    void shuffle(List& list) {
        for (auto left = static_cast<unsigned>(list.size()); left > 1; --left) {
            const auto chosen = static_cast<unsigned>(integer(0, static_cast<int>(left) - 1));
            const typename List::value_type last = list[left - 1];
            list[left - 1] = list[chosen];
            list[chosen] = last;
        }
    }

    constexpr std::uint64_t state() const { return state_; }
    friend constexpr bool operator==(Random, Random) = default;

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

    std::uint64_t state_;
};

} // namespace tama
