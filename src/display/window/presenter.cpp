#include "display/window/presenter.hpp"

#include "display/window/x11.hpp"

#include <algorithm>

namespace tama {
namespace {

Vec2i suited_to_desktop(Vec2i size, bool pixel_art) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return size;
    // Pixel art has few sizes to choose from, so it leaves room only for a title bar.
    const Vec2 all = Vec2i{desktop.w, desktop.h}.as<float>();
    const Vec2 room = pixel_art ? all - Vec2{0, 32} : all * 0.9F;
    const Vec2 wanted = size.as<float>();
    const float fits = min(room.x / wanted.x, room.y / wanted.y);
    const float step = pixel_art ? 1 : 0.25F;
    return (wanted * (fits < 1 ? fits : floor(fits / step) * step)).as<int>();
}

} // namespace

void Presenter::open(const WindowOptions& options, Uint32 flags) {
    const Vec2i size =
        options.fit_desktop ? suited_to_desktop(options.size, options.pixel_art) : options.size;
    window_.reset(SDL_CreateWindow(nullptr, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                   size.y, flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN));
    if (!window_ && uses_driver("wayland")) {
        throw sdl_error("cannot open a window on Wayland, where even the CPU renderer needs EGL");
    }
    if (!window_) throw sdl_error("cannot open a window");
    set_title(options.title);
}

void Presenter::set_title(const std::string& title) const {
    const bool plain = std::ranges::none_of(title, [](char byte) { return (byte & 0x80) != 0; });
    // What the locale cannot spell, SDL on X11 drops, and leaks.
    const bool by_xlib = !plain && uses_driver("x11");
    SDL_SetWindowTitle(window(), by_xlib ? "" : title.c_str());
    if (by_xlib) x11::set_title(window(), title.c_str());
}

} // namespace tama
