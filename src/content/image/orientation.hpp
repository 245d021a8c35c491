// The EXIF orientation, by which a camera says how its picture is to be turned.
#pragma once

#include "content/image/image.hpp"

#include <string_view>

namespace tama {

/// The EXIF block of a JPEG file; empty if it has none.
std::string_view jpeg_exif(std::string_view file);

/// The stored `rows` as `exif` says that they are to be shown; as they are if it does not say.
Image upright_image(Vec2i size, std::span<const Color> rows, std::string_view exif);

} // namespace tama
