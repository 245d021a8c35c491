#include <tama/error.hpp>
#include <tama/random.hpp>

#include <climits>
#include <cmath>

namespace tama {

float Random::between(float low, float high) {
    const auto value = static_cast<float>(lerp<double>(low, high, unit()));
    return value == high ? std::nextafter(high, low) : value; // rounding can reach the end
}

int Random::integer(int low, int high) {
    const auto count =
        static_cast<std::uint64_t>(max<std::int64_t>(std::int64_t{high} - low, 0)) + 1;
    // 64 bits against at most 32 leave a bias too small to ever see.
    return static_cast<int>(low + static_cast<std::int64_t>(bits() % count));
}

int Random::integer_within(double low, double high) {
    if (!(min(low, high) >= INT_MIN && max(low, high) <= INT_MAX) || std::isnan(high)) {
        throw Error("random.integer() needs bounds that fit in an int; bits() gives 64 bits");
    }
    return integer(static_cast<int>(std::ceil(low)), static_cast<int>(std::floor(high)));
}

std::size_t Random::index_below(std::size_t count) {
    if (count == 0) throw Error("random.pick() was given an empty list");
    return static_cast<std::size_t>(bits() % count);
}

Vec2 Random::point_in(Rect area) {
    const float x = between(area.x, area.right());
    const float y = between(area.y, area.bottom());
    return {x, y};
}

} // namespace tama
