// The court as seen from a high seat behind the home baseline.
#pragma once

#include "match.hpp"

namespace tennis {

/// The size of things at this depth: 1 on the home baseline.
constexpr float scale_at(float y) { return 900 / (900 + y); }

/// Where a place on the court, or this high above it, is in the field.
constexpr tama::Vec2 seen(tama::Vec2 place, float height = 0) {
    constexpr tama::Vec2 vanishing_point{250, -290};
    constexpr float eye_height = 745;
    return vanishing_point + tama::Vec2{place.x, eye_height - height} * scale_at(place.y);
}

} // namespace tennis
