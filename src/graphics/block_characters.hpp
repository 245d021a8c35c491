#pragma once

#include <tama/canvas.hpp>

namespace tama {

constexpr bool may_be_block_character(char32_t code) { return code >= U'─' && code <= U'▕'; }

/// Draws a block, shade or box-drawing character as rectangles that meet their neighbours with no
/// seam. False if `code` is none of them.
bool draw_block_character(Canvas& canvas, char32_t code, Rect cell, Color color);

} // namespace tama
