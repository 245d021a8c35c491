#pragma once

#include <tama/math.hpp>

#include <optional>

namespace tama {

struct Disc {
    Vec2 center{};
    float radius = 0;
};

/// Where a moving shape first touches a still one.
struct Hit {
    float time = 0;  ///< the fraction of the move, 0 to 1
    Vec2 normal{};   ///< of length 1, pointing out of the still shape
    float depth = 0; ///< how far they overlapped before the move, along `normal`
};

bool overlaps(Disc a, Disc b);
bool overlaps(Disc disc, Rect box);
bool overlaps(Rect a, Rect b);

// Swept tests find a hit at any speed. Shapes that overlap already hit at time 0; shapes that
// only touch and move apart do not hit. If both move, pass the difference of their moves.
std::optional<Hit> sweep(Disc moving, Vec2 move, Rect still);
std::optional<Hit> sweep(Disc moving, Vec2 move, Disc still);
std::optional<Hit> sweep(Rect moving, Vec2 move, Rect still);

} // namespace tama
