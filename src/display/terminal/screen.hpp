#pragma once

#include "display/terminal/plane.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace tama::terminal {

/// A colour as the terminal takes it: a palette index, or 0xRRGGBB. With no colours, a background
/// of 1 is reverse video.
using Ink = std::uint32_t;

/// Among 16 colours, each from here on is the bright form of the one this much lower.
inline constexpr Ink first_bright = 8;

/// The UTF-8 of one character with its combining marks.
struct Glyph {
    std::array<char, 6> bytes{' '};
    std::uint8_t length = 1;
    std::uint8_t width : 7 = 1; ///< in cells; 0 marks the right half of a wide character
    std::uint8_t bold : 1 = 0;

    /// `text` must fit in `bytes`.
    static constexpr Glyph of(std::string_view text, int width = 1) {
        Glyph glyph{{}, static_cast<std::uint8_t>(text.size())};
        glyph.width = width & 3;
        text.copy(glyph.bytes.data(), text.size());
        return glyph;
    }

    constexpr std::string_view text() const { return {bytes.data(), length}; }
};

inline constexpr Glyph blank{};
inline constexpr Glyph upper_half = Glyph::of("▀");
inline constexpr Glyph lower_half = Glyph::of("▄");
inline constexpr Glyph full_block = Glyph::of("█");
inline constexpr Glyph right_half_of_wide = Glyph::of("", 0);

inline bool operator==(const Glyph& a, const Glyph& b) {
    return __builtin_bit_cast(std::uint64_t, a) == __builtin_bit_cast(std::uint64_t, b);
}

struct Cell {
    Glyph glyph;
    Ink foreground = 0;
    Ink background = 0;

    /// Two square pixels. Each look has one form, so cells that look alike are equal.
    static constexpr Cell pixels(Ink top, Ink bottom) {
        return {top == bottom ? blank : upper_half, top, bottom};
    }

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// What every character cell of a terminal shows.
using Screen = Plane<Cell>;

} // namespace tama::terminal
