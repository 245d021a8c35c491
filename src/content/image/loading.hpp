// Images from a game's files and pixels. Failures throw `Error` with the cause.
#pragma once

#include "content/image/image.hpp"

#include <tama/file.hpp>

#include <memory>

namespace tama {

/// A PNG or JPEG file.
Image decode_image(File file);

/// The same as a texture. While anything holds it, the same bytes and options give this one again,
/// so a title, its game and each new try decode an image once between them.
std::shared_ptr<const TextureData> shared_texture(File file, TextureOptions options);

/// `pixels` are row by row, and must be as many as `size` says.
Image checked_image(Vec2i size, std::span<const Color> pixels);

} // namespace tama
