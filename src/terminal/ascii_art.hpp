#pragma once

#include "draw/shape.hpp"
#include "terminal/palette.hpp"
#include "terminal/screen.hpp"

namespace tama::terminal {

/// Paints the `area` of `dots`, two to a cell, as ASCII characters on a screen that is blank.
void paint_ascii_art(const Plane<Color>& dots, PixelBox area, Palette& palette, Screen& screen);

} // namespace tama::terminal
