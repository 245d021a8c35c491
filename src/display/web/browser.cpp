#include "display/web/browser.hpp"

#include "display/gl_names.hpp"
#include "display/web/sparing_gl.hpp"
#include "graphics/gl/renderer.hpp"
#include "graphics/raster/rasteriser.hpp"
#include "platform/web/page.hpp"
#include "sim/input/controls.hpp"

#include <emscripten/em_macros.h>

#include <algorithm>
#include <array>
#include <utility>

TAMA_PAGE_CALL(void, start_loop, (void* browser))
TAMA_PAGE_CALL(bool, next_event, (float* numbers))
TAMA_PAGE_CALL(int, key_label, (int key))
TAMA_PAGE_CALL(void, clear_controls, (bool aims))
TAMA_PAGE_CALL(void, set_typing, (bool on))
TAMA_PAGE_CALL(void, rumble, (int pad, float strength, float seconds))
TAMA_PAGE_CALL(void, bind_key, (int key, const char* button, bool surely_used))
TAMA_PAGE_CALL(void, set_title, (const char* title))
TAMA_PAGE_CALL(void, set_full_screen, (bool on))
TAMA_PAGE_CALL(void, set_playing, (bool playing))
TAMA_PAGE_CALL(bool, uses_touch, ())
TAMA_PAGE_CALL(int, width, ())
TAMA_PAGE_CALL(int, height, ())
/// The answer is the renderer's name, or empty if there is no WebGL 2.
TAMA_PAGE_CALL(int, open_gl, (bool even_if_slow))
TAMA_PAGE_CALL(void, close_gl, ())
/// It changes when a lost context comes back, and is 0 while there is none.
TAMA_PAGE_CALL(int, gl_life, ())
TAMA_PAGE_CALL(void, show_gl, (int width, int height))
TAMA_PAGE_CALL(void, show_pixels, (const void* pixels, int width, int height))

EM_JS_DEPS(tama_gl, "$GL")
// clang-format off
EM_JS(void, use_page_gl, (), {
    GL.makeContextCurrent(GL.registerContext(Module.page.gl(), {majorVersion: 2}));
})
// clang-format on

namespace tama {
namespace {

/// As web/input.js numbers them.
enum class PageEvent : std::uint8_t {
    key,
    pointer,
    stick,
    pad_removed,
    focus_lost,
    exposed,
    quit,
    right_stick,
    triggers,
    wheel,
    typed,
    pad_added,
    files_changed
};

Event event_of(std::array<float, 4> numbers) {
    const auto [kind, player, x, y] = numbers;
    const auto pad = static_cast<int>(player);
    switch (static_cast<PageEvent>(kind)) {
        using enum PageEvent;
    case key: return KeyChange{static_cast<Key>(x), y != 0, pad};
    case pointer: return PointerMove{{x, y}};
    case stick: return StickMove{pad, {x, y}};
    case pad_removed: return PadRemoved{pad};
    case focus_lost: return FocusLost{};
    case exposed: break;
    case quit: return QuitRequest{};
    case right_stick: return StickMove{pad, {x, y}, true};
    case triggers: return TriggerMove{pad, x, y};
    case wheel: return WheelTurn{{x, y}};
    case typed: return Typed{static_cast<char32_t>(x)};
    case pad_added: return PadAdded{pad};
    case files_changed: return FilesChanged{};
    }
    return Exposed{};
}

class Browser final : public Display {
public:
    explicit Browser(RendererChoice choice) {
        if (choice != RendererChoice::cpu) open_gl(choice == RendererChoice::gl);
        ask_about_screen();
    }

    /// The callers' objects must outlive this call, as the frames come later. An exception would
    /// destroy them on its way out, but a trap leaves them, and the stack, as they are.
    int loop(Clock& /*clock*/, const std::function<NextFrame(Nanoseconds)>& frame) override {
        frame_ = &frame;
        page_start_loop(this);
        __builtin_trap();
    }

    NextFrame run_frame(Nanoseconds now, bool has_events) {
        has_events_ = has_events;
        return (*frame_)(now_ = std::max(now_, now));
    }

    void poll(std::vector<Event>& events) override {
        if (!gl_failure_.empty()) events.push_back(Event{Notice{std::exchange(gl_failure_, {})}});
        if (!has_events_) return;
        ask_about_screen();
        for (std::array<float, 4> numbers; page_next_event(numbers.data());)
            events.push_back(event_of(numbers));
    }

    void wait(std::chrono::milliseconds /*longest*/) override {} // the browser does

    Surface surface(const Info& game) override {
        if (size_.x <= 0 || size_.y <= 0) return {};
        Surface surface = Surface::letterboxed(size_, game.field, game.pixel_art);
        surface.shaders = gl_life_ != 0;
        return surface;
    }

    bool present(const DrawList& picture) override {
        if (present_by_gl(picture)) return true;
        const Vec2i size = picture.surface().size;
        pixels_.resize(static_cast<std::size_t>(size.x) * size.y);
        rasteriser_.draw(picture, {pixels_.data(), size.x, size.y, size.x, true});
        page_show_pixels(pixels_.data(), size.x, size.y);
        shown_by_gl_ = {};
        return true;
    }

    bool synchronised() const override { return true; }
    bool touched() const override { return page_uses_touch(); }
    bool paces_itself() const override { return true; }

    std::string key_label(Key key) const override {
        return page_answer(page_key_label(static_cast<int>(key)));
    }

    void set_controls(const Info& game, const Controls& controls) override {
        page_clear_controls(game.aims);
        for (const Controls::Entry& entry : controls.entries()) {
            const bool has_button = entry.player == 0 && entry.action > Action::down &&
                                    entry.action != Action::click && entry.used(game.actions);
            const std::string name{has_button ? controls.name(entry.action) : ""};
            const bool surely_used = entry.declared || entry.action == Action::fire ||
                                     game.help.empty() || !game.actions.empty() ||
                                     game.help.find('{' + name + '}') != std::string_view::npos;
            for (const Key key : entry.keys)
                page_bind_key(static_cast<int>(key), name.c_str(), surely_used);
        }
    }

    void set_typing(bool on) override { page_set_typing(on); }
    void rumble(int pad, float strength, float seconds) override {
        page_rumble(pad, strength, seconds);
    }
    void set_title(std::string_view title) override { page_set_title(std::string{title}.c_str()); }
    void set_full_screen(bool on) override { page_set_full_screen(on); }

    void set_playing(bool playing) override {
        if (std::exchange(playing_, playing) != playing) page_set_playing(playing);
    }

    std::string description() const override {
        return page_gl_life() != 0 ? "gl (" + gl_name_ + ")" : "cpu";
    }

private:
    void open_gl(bool by_name) {
        gl_name_ = page_answer(page_open_gl(by_name));
        if (gl_name_.empty() && by_name) throw Error("this browser has no WebGL 2");
        if (gl_name_.empty() || (!by_name && is_emulated(gl_name_))) {
            page_close_gl();
        } else {
            use_page_gl();
        }
    }

    /// An event comes whenever an answer changes. Each call into the page costs microseconds.
    void ask_about_screen() {
        size_ = {page_width(), page_height()};
        ask_about_context();
    }

    /// Drops a renderer whose context has gone.
    void ask_about_context() {
        const int life = page_gl_life();
        if (std::exchange(gl_life_, life) != life) renderer_.reset();
    }

    /// False if the CPU must draw: while the context is lost, and for good once WebGL has failed.
    bool present_by_gl(const DrawList& picture) {
        ask_about_context();
        if (gl_life_ == 0) return false;
        try {
            const Vec2i size = picture.surface().size;
            if (std::exchange(shown_by_gl_, size) != size) page_show_gl(size.x, size.y);
            if (!renderer_) {
                glGetError(); // from deleting what the lost context held
                renderer_.emplace(sparing_gl());
            }
            renderer_->draw(picture);
            return true;
        } catch (const Error& error) {
            ask_about_context();
            if (gl_life_ == 0) return false;
            gl_failure_ = std::string{"WebGL failed, so the CPU draws: "} + error.what();
            page_close_gl();
            ask_about_context();
            return false;
        }
    }

    const std::function<NextFrame(Nanoseconds)>* frame_ = nullptr;
    Nanoseconds now_{};
    bool has_events_ = false;
    Vec2i size_;
    Vec2i shown_by_gl_; ///< the size of WebGL's canvas, while that is the one on the page
    std::optional<GlRenderer> renderer_;
    int gl_life_ = 0;
    std::string gl_name_;
    std::string gl_failure_; ///< that the player has not been told of
    Rasteriser rasteriser_;
    std::vector<std::uint32_t> pixels_;
    bool playing_ = false;
};

} // namespace

/// Gives the exit status, or -1 while there is more to come.
extern "C" EMSCRIPTEN_KEEPALIVE int tama_frame(void* browser, double milliseconds,
                                               bool has_events) {
    const Nanoseconds now = from_milliseconds(milliseconds);
    return static_cast<Browser*>(browser)->run_frame(now, has_events).exit_status.value_or(-1);
}

std::unique_ptr<Display> open_browser(RendererChoice renderer) {
    return std::make_unique<Browser>(renderer);
}

} // namespace tama
