#include "platform/files.hpp"
#include "platform/replacing_file.hpp"

#include <tama/testing.hpp>

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <cstdlib>

namespace tama {
namespace {

bool colors_match(Color a, Color b, int tolerance) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= tolerance;
}

/// Throws `Error` with the difference.
void compare_with_png(const Picture& picture, const std::string& path, int tolerance) {
    const std::string png = read_file(path);
    Vec2i size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded{
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                              static_cast<int>(png.size()), &size.x, &size.y, nullptr, 4),
        stbi_image_free};
    if (!decoded) throw Error({path}, "not a PNG image");
    if (size != picture.size()) {
        throw Error({path}, fmt::format("it is {}x{} pixels, and the picture {}x{}", size.x, size.y,
                                        picture.size().x, picture.size().y));
    }
    const auto* expected = reinterpret_cast<const Color*>(decoded.get());
    int count = 0;
    int first = 0;
    for (int at = 0; at < size.x * size.y; ++at) {
        if (!colors_match(expected[at], pixel_color(picture.pixels()[at]), tolerance) &&
            count++ == 0)
            first = at;
    }
    if (count == 0) return;
    throw Error({path}, fmt::format("{} pixels differ, the first at ({}, {})", count,
                                    first % size.x, first / size.x));
}

} // namespace

int count_pixels(const Picture& picture, Color color, Rect area, int tolerance) {
    const bool everywhere = area.w == 0 && area.h == 0;
    int count = 0;
    for (int y = 0; y < picture.size().y; ++y) {
        for (int x = 0; x < picture.size().x; ++x) {
            const bool inside =
                everywhere || area.contains(Vec2i{x, y}.as<float>() + Vec2{0.5F, 0.5F});
            if (inside && colors_match(picture.at(x, y), color, tolerance)) ++count;
        }
    }
    return count;
}

std::optional<std::string> picture_difference(const Picture& picture, const std::string& png_path,
                                              int tolerance) {
    try {
        compare_with_png(picture, png_path, tolerance);
        return std::nullopt;
    } catch (const Error& difference) {
        const std::size_t stem = png_path.size() - (png_path.ends_with(".png") ? 4 : 0);
        const std::string beside = png_path.substr(0, stem) + ".new.png";
        replace_file(beside, picture.png());
        return fmt::format("{}; the picture is saved as {}", difference.what(), printable(beside));
    }
}

} // namespace tama
