#include "content/image/image.hpp"

#include <xxhash.h>

#include <algorithm>

namespace tama {
namespace {

std::size_t count_with_seam(Vec2i size) {
    return static_cast<std::size_t>(size.x + 2) * static_cast<std::size_t>(size.y) + Image::padding;
}

PixelRows room_for(Vec2i size) {
    const auto count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    PixelRows pixels;
    pixels.reserve(count_with_seam(size));
    pixels.resize(count);
    return pixels;
}

constexpr Pixel mean_of(Pixel a, Pixel b, Pixel c, Pixel d) {
    const auto two_channels = [&](int shift) {
        constexpr Pixel mask = 0x00ff00ff;
        const Pixel sum =
            (a >> shift & mask) + (b >> shift & mask) + (c >> shift & mask) + (d >> shift & mask);
        return ((sum + 0x00020002) >> 2 & mask) << shift;
    };
    return two_channels(0) | two_channels(8);
}

Image halved(const Image& image) {
    const Vec2i size{(image.size.x + 1) / 2, (image.size.y + 1) / 2};
    const std::ptrdiff_t last = image.size.x - 1;
    const std::ptrdiff_t pairs = image.size.x / 2;
    PixelRows pixels = room_for(size);
    Pixel* row = pixels.data();
    for (int y = 0; y < size.y; ++y, row += size.x) {
        const Pixel* upper = image.row(2 * y);
        const Pixel* lower = image.row(min(2 * y + 1, image.size.y - 1));
        for (std::ptrdiff_t x = 0; x < pairs; ++x) {
            row[x] = mean_of(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
        }
        if (pairs < size.x)
            row[pairs] = mean_of(upper[last], upper[last], lower[last], lower[last]);
    }
    return {size, std::move(pixels)};
}

} // namespace

Image::Image(Vec2i dimensions, PixelRows rows)
    : size(dimensions), pixels(std::move(rows)),
      key(XXH3_64bits_withSeed(pixels.data(), pixels.size() * sizeof(Pixel),
                               static_cast<std::uint64_t>(size.x))) {
    pixels.reserve(pixels.size() + padding);
    pixels.resize(pixels.size() + padding);
}

Image Image::from_colors(Vec2i dimensions, std::span<const Color> rows) {
    PixelRows result = room_for(dimensions);
    std::transform(rows.begin(), rows.end(), result.begin(), premultiplied);
    return {dimensions, std::move(result)};
}

void Image::add_seam() {
    pixels.reserve(count_with_seam(size));
    pixels.resize(count_with_seam(size));
    Pixel* pair = pixels.data() + seam();
    for (int y = 0; y < size.y; ++y, pair += 2) {
        pair[0] = row(y)[size.x - 1];
        pair[1] = row(y)[0];
    }
}

TextureData::TextureData(Image image, TextureOptions sampling)
    : options(sampling),
      bounds{0, 0, static_cast<float>(image.size.x), static_cast<float>(image.size.y)} {
    image.cut_out = std::ranges::all_of(
        image.pixels, [](Pixel pixel) { return (pixel >> 24 == 255) != (pixel == 0); });
    levels.push_back(std::move(image));
    while (options.min_filter == Filter::linear && levels.back().size != Vec2i{1, 1}) {
        levels.push_back(halved(levels.back()));
    }
    for (Image& level : levels) level.add_seam();
}

Vec2 Texture::size() const { return *this ? (*this)->bounds.size() : Vec2{}; }

} // namespace tama
