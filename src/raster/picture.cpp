#include "core/unattended_host.hpp"
#include "raster/rasteriser.hpp"

#include <tama/error.hpp>
#include <tama/picture.hpp>
#include <tama/run.hpp>

#include <fmt/core.h>
#include <stb_image_write.h>

#include <cmath>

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
    return hex(pixels_[static_cast<std::size_t>(y) * size_.x + x]);
}

std::string Picture::png() const {
    std::vector<std::uint8_t> channels;
    channels.reserve(pixels_.size() * 3);
    for (const Pixel pixel : pixels_) {
        const Color color = hex(pixel);
        for (const std::uint8_t channel : {color.r, color.g, color.b}) channels.push_back(channel);
    }
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<char*>(data), size);
    };
    if (pixels_.empty() ||
        stbi_write_png_to_func(append, &bytes, size_.x, size_.y, 3, channels.data(), 0) == 0) {
        throw Error(fmt::format("a {}x{} picture cannot be saved as PNG", size_.x, size_.y));
    }
    return bytes;
}

Picture picture(const Run& run, Vec2i size) {
    constexpr int longest_side = 16384;
    const Vec2 field = run.type().info.field;
    if (size == Vec2i{}) size = Vec2{std::ceil(field.x), std::ceil(field.y)}.as<int>();
    if (min(size.x, size.y) < 1 || max(size.x, size.y) > longest_side) {
        throw Error(fmt::format("a picture cannot be {}x{} pixels; each side must be from 1 to {}",
                                size.x, size.y, longest_side));
    }
    DrawList list;
    list.begin(Surface::letterboxed(size, field));
    const UnattendedHost host{run.type().info};
    Canvas canvas{list, field, host};
    run.draw(canvas);
    return Picture{list};
}

} // namespace tama
