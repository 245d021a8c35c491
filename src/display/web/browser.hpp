#pragma once

#include "display/window/window.hpp"

namespace tama {

/// The page that the program runs in. Throws `Error` if WebGL 2 is asked for by name and missing.
std::unique_ptr<Display> open_browser(RendererChoice renderer);

} // namespace tama
