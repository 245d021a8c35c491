#pragma once

#include <string_view>

namespace tama {

/// Whether an OpenGL with this `GL_RENDERER` draws on the CPU, and so slower than our rasteriser.
bool is_emulated(std::string_view renderer);

} // namespace tama
