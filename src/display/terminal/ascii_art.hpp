#pragma once

#include "display/terminal/palette.hpp"
#include "display/terminal/screen.hpp"
#include "graphics/shape.hpp"

namespace tama::terminal {

/// Paints the `area` of `dots`, two to a cell, as ASCII characters on a screen that is blank.
void paint_ascii_art(const Plane<Color>& dots, PixelBox area, Palette& palette, Screen& screen);

} // namespace tama::terminal
