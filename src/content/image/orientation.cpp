// One number is read here. The libraries for all of EXIF are under the GPL or LGPL.
#include "content/image/orientation.hpp"

#include "base/bytes.hpp"

namespace tama {
namespace {

/// From 1, for upright, to 8.
std::size_t orientation_of(std::string_view exif) {
    const auto number = [exif](std::size_t at, std::size_t size) {
        return exif.starts_with("MM") ? big_endian(exif, at, size) : little_endian(exif, at, size);
    };
    constexpr std::size_t tiff_mark = 42;
    constexpr std::size_t orientation_tag = 0x112;
    constexpr std::size_t field_size = 12; // tag, type, count and value
    constexpr std::size_t long_type = 4;
    const std::size_t directory = number(4, 4);
    if (number(2, 2) != tiff_mark || directory >= exif.size()) return 1;
    for (std::size_t field = 0; field < number(directory, 2); ++field) {
        const std::size_t at = directory + 2 + field * field_size;
        if (number(at, 2) == orientation_tag)
            return number(at + 8, number(at + 2, 2) == long_type ? 4 : 2);
    }
    return 1;
}

} // namespace

std::string_view jpeg_exif(std::string_view file) {
    constexpr std::string_view name{"Exif\0\0", 6};
    // Up to the pixels, each segment is 0xff, its kind, its length and its data.
    for (std::size_t at = 2;
         at + 4 <= file.size() && file[at] == '\xff' && file[at + 1] != '\xda';) {
        if (file[at + 1] == '\xff') { // padding
            ++at;
            continue;
        }
        const std::size_t length = max(big_endian(file, at + 2, 2), 2U);
        const std::string_view data = file.substr(at + 4, length - 2);
        if (file[at + 1] == '\xe1' && data.starts_with(name)) return data.substr(name.size());
        at += 2 + length;
    }
    return {};
}

Image upright_image(Vec2i size, std::span<const Color> rows, std::string_view exif) {
    const std::size_t orientation = orientation_of(exif);
    if (orientation < 2 || orientation > 8) return Image::from_colors(size, rows);
    const bool sideways = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const Vec2i shown = sideways ? Vec2i{size.y, size.x} : size;
    PixelRows pixels;
    pixels.reserve(rows.size() + Image::padding);
    for (int y = 0; y < shown.y; ++y) {
        for (int x = 0; x < shown.x; ++x) {
            Vec2i from = sideways ? Vec2i{y, x} : Vec2i{x, y};
            if (from_right) from.x = size.x - 1 - from.x;
            if (from_bottom) from.y = size.y - 1 - from.y;
            pixels.push_back(premultiplied(rows[from.y * size.x + from.x]));
        }
    }
    return {shown, std::move(pixels)};
}

} // namespace tama
