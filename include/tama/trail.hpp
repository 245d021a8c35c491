#pragma once

#include <tama/math.hpp>

#include <array>
#include <cstddef>

namespace tama {

/// The last `Length` places where something was, the newest first. It never allocates.
template <std::size_t Length, class Point = Vec2>
class Trail {
public:
    /// Adds the newest place. A full trail forgets its oldest.
    constexpr void add(Point place) {
        size_ = min(size_ + 1, Length);
        for (std::size_t age = size_ - 1; age > 0; --age) places_[age] = places_[age - 1];
        places_[0] = place;
    }

    /// Forgets every place.
    constexpr void clear() { size_ = 0; }

    /// How strongly to draw the place of this age: under 1 for age 0, over 0 for the oldest.
    static constexpr float strength(std::size_t age) {
        return 1 - static_cast<float>(age + 1) / (Length + 1);
    }

    constexpr std::size_t size() const { return size_; }
    constexpr Point operator[](std::size_t age) const { return places_[age]; }
    constexpr const Point* begin() const { return places_.data(); }
    constexpr const Point* end() const { return places_.data() + size_; }

private:
    static_assert(Length > 0, "a trail needs room for one place at least");

    std::array<Point, Length> places_{};
    std::size_t size_ = 0;
};

} // namespace tama
