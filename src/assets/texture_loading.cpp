#include "assets/image.hpp"

#include <tama/error.hpp>
#include <tama/setup.hpp>

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <memory>

namespace tama {
namespace {

bool fits_a_texture(Vec2i size) {
    return min(size.x, size.y) >= 1 && max(size.x, size.y) <= TextureData::longest_side;
}

std::string texture_size_fault(Vec2i size) {
    return fmt::format("the image is {}x{} pixels; each side must be from 1 to {}", size.x, size.y,
                       TextureData::longest_side);
}

} // namespace

Texture Setup::texture(File file, TextureOptions options) {
    const Place place{std::string{file.name}};
    if (file.bytes.empty()) throw Error(place, "the file is empty");
    // stb_image would also take almost any bytes for a TGA file.
    const bool png = file.bytes.starts_with("\x89PNG");
    if (!png && !file.bytes.starts_with("\xff\xd8")) throw Error(place, "not a PNG or JPEG image");
    const auto damaged = [&] {
        return Error(place,
                     fmt::format("the {} image is damaged or cut short", png ? "PNG" : "JPEG"));
    };

    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.bytes.data());
    const auto length = static_cast<int>(min(file.bytes.size(), INT_MAX));
    Vec2i size;
    if (stbi_info_from_memory(bytes, length, &size.x, &size.y, nullptr) == 0) throw damaged();
    if (!fits_a_texture(size)) throw Error(place, texture_size_fault(size));
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded{
        stbi_load_from_memory(bytes, length, &size.x, &size.y, &channels, 4), stbi_image_free};
    if (!decoded) throw damaged();
    const std::span pixels{reinterpret_cast<const Color*>(decoded.get()),
                           static_cast<std::size_t>(size.x * size.y)};
    return texture(size, pixels, options);
}

Texture Setup::texture(Vec2i size, std::span<const Color> pixels, TextureOptions options) {
    if (!fits_a_texture(size)) throw Error(texture_size_fault(size));
    if (std::ssize(pixels) != size.x * size.y) {
        throw Error(fmt::format("a {}x{} texture needs {} pixels, but {} were given", size.x,
                                size.y, size.x * size.y, pixels.size()));
    }
    std::vector<Pixel> rows;
    rows.reserve(pixels.size() + Image::padding);
    std::transform(pixels.begin(), pixels.end(), std::back_inserter(rows), premultiplied);
    return Texture{keep(TextureData{{size, std::move(rows)}, options}).get()};
}

} // namespace tama
