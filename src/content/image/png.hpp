#pragma once

#include <tama/math.hpp>

#include <cstdint>
#include <string>

namespace tama {

/// A PNG file of rows of red, green and blue bytes. Throws `Error` if there are none, or too many.
std::string png_file(Vec2i size, const std::uint8_t* pixels);

} // namespace tama
