#include "content/image/png.hpp"
#include "graphics/raster/rasteriser.hpp"

#include <tama/error.hpp>
#include <tama/picture.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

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
    return png_file(size_, reinterpret_cast<const std::uint8_t*>(channels.data()));
}

} // namespace tama
