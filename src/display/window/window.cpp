#include "display/window/window.hpp"

#include "display/window/pads.hpp"
#include "display/window/presenter.hpp"

#include <unistd.h>

#include <algorithm>
#include <optional>

namespace tama {
namespace {

/// Loading an emulated OpenGL only to turn it down takes longer than all the rest of starting up.
bool may_have_gpu() {
    constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    return std::ranges::any_of(devices, [](const char* path) { return access(path, F_OK) == 0; });
}

std::unique_ptr<Presenter> make_presenter(const WindowOptions& options) {
    if (options.renderer == RendererChoice::gl) return make_gl_presenter(options);
    if (options.renderer == RendererChoice::automatic && may_have_gpu()) {
        try {
            return make_gl_presenter(options);
        } catch (const Error&) {
            return make_cpu_presenter(options);
        }
    }
    return make_cpu_presenter(options);
}

Vec2i suited_to_desktop(Vec2i size) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return size;
    const Vec2 room = Vec2i{desktop.w, desktop.h}.as<float>() * 0.9F;
    const Vec2 wanted = size.as<float>();
    const float fits = min(room.x / wanted.x, room.y / wanted.y);
    return (wanted * (fits < 1 ? fits : floor(fits))).as<int>();
}

Key mouse_key(Uint8 button) {
    switch (button) {
    case SDL_BUTTON_LEFT: return Key::mouse_left;
    case SDL_BUTTON_RIGHT: return Key::mouse_right;
    case SDL_BUTTON_MIDDLE: return Key::mouse_middle;
    default: return Key::none;
    }
}

class Window final : public Display {
public:
    explicit Window(const WindowOptions& options) {
        if (!video_.started()) throw sdl_error("cannot open a window");
        // With no display server, SDL settles for a driver that shows nothing.
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if ((driver == "offscreen" || driver == "dummy") && !SDL_getenv("SDL_VIDEODRIVER")) {
            throw Error("cannot open a window: the display does not answer");
        }
        SDL_StopTextInput(); // or an input method would swallow keys
        presenter_ = make_presenter(options);
        resting_pointer_.emplace();
        SDL_GetGlobalMouseState(&resting_pointer_->x, &resting_pointer_->y);
        options.before_showing();
        SDL_ShowWindow(presenter_->window());
    }

    void poll(std::vector<Event>& events) override {
        // Looking for pads can take a while, so the first frame goes before it.
        if (has_presented_ && !pads_) pads_.emplace();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            translate(event, events);
            if (pads_) pads_->translate(event, events);
        }
    }

    void wait(std::chrono::milliseconds longest) override {
        SDL_WaitEventTimeout(nullptr, static_cast<int>(longest.count()));
    }

    Surface surface(const Info& game) override {
        const Uint32 out_of_sight = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN;
        if ((SDL_GetWindowFlags(presenter_->window()) & out_of_sight) != 0) return {};
        return Surface::letterboxed(presenter_->size(), game.field);
    }

    bool present(const DrawList& picture) override {
        presenter_->present(picture);
        has_presented_ = true;
        return true;
    }

    bool synchronised() const override { return presenter_->synchronised(); }

    std::string key_label(Key key) const override {
        if (key >= Key::mouse_left) return {};
        const SDL_Keycode code = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
        // Keyboards for other scripts carry the US letters too, and the built-in font has those.
        const bool is_latin_character = code > ' ' && code <= 0xff && code != 0x7f;
        return is_latin_character ? SDL_GetKeyName(code) : "";
    }

    void set_title(std::string_view title) override {
        SDL_SetWindowTitle(presenter_->window(), std::string{title}.c_str());
    }

    void set_full_screen(bool on) override {
        SDL_SetWindowFullscreen(presenter_->window(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }

    std::string description() const override { return presenter_->description(); }

private:
    /// A window that opens under a resting pointer hears of it as a move, which would pick a
    /// menu's row or throw a paddle across the field.
    bool only_arrived_under_pointer(const SDL_MouseMotionEvent& motion) {
        if (!resting_pointer_) return false;
        Vec2i corner;
        SDL_GetWindowPosition(presenter_->window(), &corner.x, &corner.y);
        if (resting_pointer_ != corner + Vec2i{motion.x, motion.y}) resting_pointer_.reset();
        return resting_pointer_.has_value();
    }

    PointerMove pointer_at(int x, int y) {
        Vec2i units;
        SDL_GetWindowSize(presenter_->window(), &units.x, &units.y);
        return {to_pixels(Vec2i{x, y}.as<float>(), units, presenter_->size())};
    }

    void translate(const SDL_Event& event, std::vector<Event>& events) {
        switch (event.type) {
        case SDL_QUIT: events.emplace_back(QuitRequest{}); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (const auto key = static_cast<Key>(event.key.keysym.scancode);
                event.key.repeat == 0 && key < Key::mouse_left) {
                events.emplace_back(KeyChange{key, event.key.state == SDL_PRESSED});
            }
            break;
        case SDL_MOUSEMOTION:
            if (!only_arrived_under_pointer(event.motion)) {
                events.emplace_back(pointer_at(event.motion.x, event.motion.y));
            }
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            events.emplace_back(pointer_at(event.button.x, event.button.y));
            events.emplace_back(
                KeyChange{mouse_key(event.button.button), event.button.state == SDL_PRESSED});
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events.emplace_back(FocusLost{});
            events.emplace_back(Exposed{});
            break;
        case SDL_KEYMAPCHANGED: events.emplace_back(Exposed{}); break;
        default: break;
        }
    }

    SdlSubsystem video_{SDL_INIT_VIDEO};
    std::unique_ptr<Presenter> presenter_;
    std::optional<Pads> pads_;
    std::optional<Vec2i> resting_pointer_;
    bool has_presented_ = false;
};

} // namespace

SkipComposeTable::SkipComposeTable()
    : changed_(!std::getenv("XCOMPOSEFILE") && setenv("XCOMPOSEFILE", "/dev/null", 0) == 0) {}

SkipComposeTable::~SkipComposeTable() {
    if (changed_) unsetenv("XCOMPOSEFILE");
}

Vec2 to_pixels(Vec2 position, Vec2i window_size, Vec2i pixel_size) {
    const Vec2 units = window_size.as<float>();
    const Vec2 pixels = pixel_size.as<float>();
    return {position.x * pixels.x / max(units.x, 1), position.y * pixels.y / max(units.y, 1)};
}

Presenter::Presenter(const WindowOptions& options, Uint32 flags) {
    const Vec2i size = options.fit_desktop ? suited_to_desktop(options.size) : options.size;
    window_.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                   SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                   flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN));
    if (!window_) throw sdl_error("cannot open a window");
}

std::unique_ptr<Display> open_window(const WindowOptions& options) {
    constexpr std::array servers{"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
    if (std::ranges::none_of(servers,
                             [](auto name) { return SDL_getenv(name) && *SDL_getenv(name); })) {
        throw Error("cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // it would flash the desktop
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");   // buttons go by position
    return std::make_unique<Window>(options);
}

} // namespace tama
