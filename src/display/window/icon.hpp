#pragma once

#include "display/window/sdl.hpp"

#include <tama/content.hpp>

namespace tama {

/// `icon.png` of a game's assets, or tama's own if it has none. Throws `Error` for a bad image.
SdlPointer<SDL_Surface, SDL_FreeSurface> load_icon(const Assets* assets);

} // namespace tama
