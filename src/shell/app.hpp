#pragma once

#include "display/frame_meter.hpp"
#include "display/pacer.hpp"
#include "graphics/draw_list.hpp"
#include "shell/shell.hpp"

#include <memory>
#include <vector>

namespace tama {

/// Runs the shell's screens on a display, one frame for each call.
class App {
public:
    /// `menu` is the field of the menu screen, if there is one.
    App(Display& display, Clock& clock, const PlayOptions& options, const Info& menu = {});

    /// Waits for the next frame and does it. False once the last screen has closed.
    bool frame();

    const FrameMeter& meter() const { return meter_; }
    std::int64_t ticks_lost() const { return pacer_.ticks_lost(); }

    Shell shell;

private:
    /// The shell's own sounds, held as a game holds its.
    struct Blips {
        Sound move;
        Sound confirm;
        explicit Blips(Setup& setup);
        void update(Tick& tick) const;
        void draw(Canvas& /*canvas*/) const {}
    };

    void handle(const KeyChange& event);
    void handle(const KeyTap& event);
    void handle(const PointerMove& event);
    void handle(const StickMove& event);
    void handle(const PadRemoved& event);
    void handle(FocusLost event);
    void handle(const Notice& event) { shell.notify(event.text); }
    void handle(Exposed event);
    void handle(QuitRequest event);
    void key_pressed(Key key);
    void save_screenshot();

    const Info& stage() const;
    void tick();
    void draw(const Surface& surface);

    Clock& clock_;
    Info menu_;
    Pacer pacer_;
    FrameMeter meter_;
    DrawList list_;
    Surface surface_;
    std::vector<Event> events_;
    std::vector<Key> pressed_keys_;
    std::string renderer_;
    std::string_view window_title_;

    Run blips_{game_type<Blips>};
    DirectionRepeat repeat_;
    InputFrame menu_frame_;
    Random random_;
    std::int64_t ticks_ = 0;
    int still_frames_ = 0;
    bool shows_statistics_ = false;
};

} // namespace tama
