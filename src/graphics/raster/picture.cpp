#include "graphics/raster/rasteriser.hpp"

#include <tama/error.hpp>
#include <tama/picture.hpp>

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <memory>

namespace tama {

Picture::Picture(const DrawList& list)
    : size_{max(list.surface().size.x, 0), max(list.surface().size.y, 0)},
      pixels_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y)) {
    Rasteriser{1}.draw(list, {pixels_.data(), size_.x, size_.y, size_.x});
}

Color Picture::at(int x, int y) const {
    if (x < 0 || y < 0 || x >= size_.x || y >= size_.y) {
        throw Error(
            fmt::format("pixel ({}, {}) is outside the {}x{} picture", x, y, size_.x, size_.y));
    }
    return pixel_color(pixels_[static_cast<std::size_t>(y) * size_.x + x]);
}

std::string Picture::png() const {
    std::vector<std::array<std::uint8_t, 3>> channels(pixels_.size());
    std::ranges::transform(pixels_, channels.begin(), [](Pixel pixel) {
        const Color color = pixel_color(pixel);
        return std::array{color.r, color.g, color.b};
    });
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(size_.x),
                    .height = static_cast<png_uint_32>(size_.y),
                    .format = PNG_FORMAT_RGB,
                    .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    const auto bytes = std::make_unique_for_overwrite<char[]>(length);
    if (pixels_.empty() || png_image_write_to_memory(&image, bytes.get(), &length, 0,
                                                     channels.data(), 0, nullptr) == 0) {
        throw Error(fmt::format("a {}x{} picture cannot be saved as PNG", size_.x, size_.y));
    }
    return {bytes.get(), length};
}

} // namespace tama
