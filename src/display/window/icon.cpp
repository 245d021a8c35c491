#include "display/window/icon.hpp"

#include "content/image/loading.hpp"
#include "tama_default_icon.hpp"

#include <algorithm>

namespace tama {
namespace {

File icon_file(const Assets* assets) {
    const std::span<const File> files = assets ? assets->files : std::span<const File>{};
    const auto own = std::ranges::find(files, "icon.png", &File::name);
    return own != files.end() ? *own : tama_default_icon.files[0];
}

Pixel unpremultiplied(Pixel pixel) {
    const Pixel opacity = pixel >> 24;
    Pixel plain = opacity << 24;
    for (const int shift : {0, 8, 16})
        plain |= min((pixel >> shift & 255) * 255 / max(opacity, 1U), 255U) << shift;
    return plain;
}

} // namespace

SdlPointer<SDL_Surface, SDL_FreeSurface> load_icon(const Assets* assets) {
    // No desktop shows more, and an X server ends a client that sends a huge one.
    constexpr int longest_side = 256;
    const TextureData halved{decode_image(icon_file(assets)), {.min_filter = Filter::linear}};
    const Image& image = *std::ranges::find_if(halved.levels, [](const Image& level) {
        return max(level.size.x, level.size.y) <= longest_side;
    });
    SdlPointer<SDL_Surface, SDL_FreeSurface> icon{SDL_CreateRGBSurfaceWithFormat(
        0, image.size.x, image.size.y, 32, SDL_PIXELFORMAT_ARGB8888)};
    if (!icon) throw sdl_error("cannot make the window's icon");
    std::transform(image.row(0), image.row(image.size.y), static_cast<Pixel*>(icon->pixels),
                   unpremultiplied);
    return icon;
}

} // namespace tama
