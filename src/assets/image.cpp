#include "assets/image.hpp"

#include <xxhash.h>

namespace tama {
namespace {

Image halved(const Image& image) {
    const Vec2i size{(image.size.x + 1) / 2, (image.size.y + 1) / 2};
    std::vector<Pixel> pixels;
    pixels.reserve(static_cast<std::size_t>(size.x * size.y) + Image::padding);
    for (int y = 0; y < size.y; ++y) {
        const Pixel* upper = image.row(2 * y);
        const Pixel* lower = image.row(min(2 * y + 1, image.size.y - 1));
        for (int x = 0; x < size.x; ++x) {
            const int right = min(2 * x + 1, image.size.x - 1);
            const auto mean = [&](int shift) {
                Pixel sum = 0x00020002;
                for (const Pixel pixel : {upper[2 * x], upper[right], lower[2 * x], lower[right]}) {
                    sum += pixel >> shift & 0x00ff00ff;
                }
                return (sum >> 2 & 0x00ff00ff) << shift;
            };
            pixels.push_back(mean(0) | mean(8));
        }
    }
    return {size, std::move(pixels)};
}

} // namespace

Image::Image(Vec2i dimensions, std::vector<Pixel> rows)
    : size(dimensions), pixels(std::move(rows)),
      key(XXH3_64bits_withSeed(pixels.data(), pixels.size() * sizeof(Pixel),
                               static_cast<std::uint64_t>(size.x))) {
    pixels.reserve(pixels.size() + padding);
    pixels.resize(pixels.size() + padding);
}

TextureData::TextureData(Image image, TextureOptions sampling)
    : options(sampling),
      bounds{0, 0, static_cast<float>(image.size.x), static_cast<float>(image.size.y)} {
    levels.push_back(std::move(image));
    while (options.min_filter == Filter::linear && levels.back().size != Vec2i{1, 1}) {
        levels.push_back(halved(levels.back()));
    }
}

Vec2 Texture::size() const { return *this ? (*this)->bounds.size() : Vec2{}; }

} // namespace tama
