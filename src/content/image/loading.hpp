// Images from a game's files and pixels. Failures throw `Error` with the cause.
#pragma once

#include "content/image/image.hpp"

#include <tama/file.hpp>

namespace tama {

/// A PNG or JPEG file.
Image decode_image(File file);

/// `pixels` are row by row, and must be as many as `size` says.
Image checked_image(Vec2i size, std::span<const Color> pixels);

} // namespace tama
