#pragma once

#include "draw/draw_list.hpp"

namespace tama::terminal {

/// Reshapes a picture for dots of half a character cell. Averaged as it is, a small or thin thing
/// would be a faint smear that flickers as it moves; here it gets a whole dot, and upright edges
/// fall between dots.
void fit_to_dots(DrawList& picture);

} // namespace tama::terminal
