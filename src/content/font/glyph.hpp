#pragma once

#include "content/image/image.hpp"

#include <tama/font.hpp>

namespace tama {

struct GlyphRequest {
    char32_t code = 0;
    Weight weight = Weight::regular;
    Vec2 size; ///< the line's height in pixels, as it is scaled across and down

    friend bool operator==(const GlyphRequest&, const GlyphRequest&) = default;
};

/// A character in white, at the size that it has on screen. A space has an empty image.
struct Glyph {
    Image image;
    Vec2i offset; ///< of the image's corner, from the pen at half the line's height
};

constexpr Pixel white_with_coverage(std::uint8_t coverage) { return coverage * 0x01010101U; }

} // namespace tama
