#pragma once

#include "graphics/canvas_access.hpp"
#include "graphics/fours.hpp"

namespace tama {

/// For parts of a texture and the squares of their sprites' axes: 0 if one is shown at its size or
/// larger, 1 if down to half of it, 2 down to a quarter, and so on to 15.
[[gnu::always_inline]] inline FourInts shrinking(FourFloats x_square, FourFloats y_square,
                                                 FourFloats width, FourFloats height) {
    // Some slack, so that turning a sprite does not change its filter.
    const FourFloats across = width * width / (x_square * 4.01F);
    const FourFloats down = height * height / (y_square * 4.01F);
    const auto least = std::bit_cast<FourInts>(down < across ? down : across);
    // Half of the float's exponent counts the fours in it.
    const FourInts fours = ((least & 0x7fffffff) - std::bit_cast<int>(1.0F) - 1) >> 24;
    const FourInts steps = (fours < 0 ? 0 : fours > 14 ? 14 : fours) + 1;
    return steps & ((across > 1) | (down > 1));
}

/// The brush that shows `part` of a texture so many `steps` of shrinking down, in the clip and with
/// the finish of `base`.
Brush image_brush(const TextureData& texture, Rect part, int steps, bool tiled, const Brush& base,
                  const Surface& surface);

/// The brush that shows `part` of a texture at the size of `shape`. If it is `tiled`, or reaches
/// past the texture, it wraps.
Brush sprite_brush(const TextureData& texture, Rect part, const Shape& shape, bool tiled,
                   CanvasAccess on);

} // namespace tama
