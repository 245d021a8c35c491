// The built-in font: monospaced strokes with rounded corners, fitted to the pixel grid at any size.
#pragma once

#include "content/font/glyph.hpp"

#include <string_view>

namespace tama {

/// The width of a character, in line heights. A wide character takes two.
inline constexpr float arcade_advance = 0.6F;

/// A character that the font lacks is a box.
Glyph arcade_glyph(const GlyphRequest& request);

/// How a character is drawn; empty if the font lacks it. See arcade_strokes.cpp for the notation.
std::string_view arcade_strokes(char32_t code);

} // namespace tama
