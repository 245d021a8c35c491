#include "display/window/x11.hpp"

#include <SDL_loadso.h>
#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11

#include <X11/Xutil.h>

#include <initializer_list>

namespace tama::x11 {
namespace {

/// A window as Xlib knows it, and the functions of a library that SDL has loaded for it. Nothing is
/// linked, so that a game also starts where there is no X.
class Native {
public:
    Native(SDL_Window* window, const char* library) {
        SDL_VERSION(&about_.version);
        if (SDL_GetWindowWMInfo(window, &about_) && about_.subsystem == SDL_SYSWM_X11) {
            library_ = SDL_LoadObject(library);
        }
    }
    Native(const Native&) = delete;
    Native& operator=(const Native&) = delete;
    ~Native() { SDL_UnloadObject(library_); }

    explicit operator bool() const { return library_ != nullptr; }
    ::Display* server() const { return about_.info.x11.display; }
    ::Window window() const { return about_.info.x11.window; }

    template <class Function>
    Function* find(const char* name) const {
        return reinterpret_cast<Function*>(SDL_LoadFunction(library_, name));
    }

private:
    SDL_SysWMinfo about_{};
    void* library_ = nullptr;
};

constexpr const char* xlib = "libX11.so.6";

} // namespace

void set_title(SDL_Window* window, const char* utf8) {
    const Native native{window, xlib};
    if (!native) return;
    const auto atom = [&](const char* name) {
        return native.find<decltype(XInternAtom)>("XInternAtom")(native.server(), name, False);
    };
    for (const Atom property : {atom("_NET_WM_NAME"), XA_WM_NAME}) {
        native.find<decltype(XChangeProperty)>("XChangeProperty")(
            native.server(), native.window(), property, atom("UTF8_STRING"), 8, PropModeReplace,
            reinterpret_cast<const unsigned char*>(utf8), static_cast<int>(SDL_strlen(utf8)));
    }
}

void resume_screen_saver(SDL_Window* window) {
    const Native native{window, "libXss.so.1"};
    if (!native) return;
    int unused = 0;
    const auto has_one = native.find<Bool(::Display*, int*, int*)>("XScreenSaverQueryExtension");
    if (has_one(native.server(), &unused, &unused) == False) return;
    native.find<void(::Display*, Bool)>("XScreenSaverSuspend")(native.server(), False);
}

unsigned long eight_bit_visual(SDL_Window* window) {
    const Native native{window, xlib};
    if (!native) return 0;
    XVisualInfo wanted{
        .screen = DefaultScreen(native.server()), .c_class = TrueColor, .green_mask = 0xff00};
    int count = 0;
    XVisualInfo* found = native.find<decltype(XGetVisualInfo)>("XGetVisualInfo")(
        native.server(), VisualScreenMask | VisualClassMask | VisualGreenMaskMask, &wanted, &count);
    if (found == nullptr) return 0;
    const VisualID id = found->visualid;
    native.find<decltype(XFree)>("XFree")(found);
    return id;
}

} // namespace tama::x11

#else

namespace tama::x11 {

void set_title(SDL_Window* /*window*/, const char* /*utf8*/) {}
void resume_screen_saver(SDL_Window* /*window*/) {}
unsigned long eight_bit_visual(SDL_Window* /*window*/) { return 0; }

} // namespace tama::x11

#endif
