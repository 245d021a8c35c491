#include "shell/app.hpp"

#include "platform/replacing_file.hpp"
#include "shell/screens/menu_screen.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/statistics.hpp"

#include <tama/picture.hpp>

namespace tama {
namespace {

/// After this many frames with no input and nothing moving, the loop sleeps until an event.
constexpr int frames_before_sleep = 45;
constexpr std::chrono::milliseconds longest_sleep{250};

bool is_menu_button(Key key) {
    return key == Key::z || key == Key::space || key == Key::pad_a || key == Key::pad_b ||
           is_mouse_button(key);
}

} // namespace

App::Blips::Blips(Setup& setup)
    : move(setup.sound({.wave = Wave::triangle, .pitch = 660, .seconds = 0.05F, .volume = 0.3F})),
      confirm(setup.sound({.wave = Wave::triangle,
                           .pitch = 660,
                           .seconds = 0.12F,
                           .volume = 0.35F,
                           .notes = {0, 7}})) {}

void App::Blips::update(Tick& tick) const {
    for (const Action direction : {Action::left, Action::right, Action::up, Action::down}) {
        if (tick.input.pressed(direction)) tick.play(move);
    }
    if (tick.input.pressed(menu_action::confirm) || tick.input.pressed(Action::click)) {
        tick.play(confirm);
    }
}

App::App(Display& display, Clock& clock, const PlayOptions& options, const Info& menu)
    : shell(display, options), clock_(clock), menu_(menu), pacer_(clock, display.synchronised()),
      renderer_(display.description()) {}

const Info& App::stage() const {
    return shell.screens.top<MenuScreen>() ? menu_ : shell.game().info;
}

bool App::frame() {
    const bool asleep = still_frames_ >= frames_before_sleep;
    if (asleep) shell.display.wait(longest_sleep);
    if (asleep || ticks_ == 0) {
        pacer_.restart();
        meter_.interrupt();
    }
    const int ticks = pacer_.next_frame();
    const Nanoseconds start = clock_.now();

    events_.clear();
    shell.display.poll(events_);
    const Surface before = std::exchange(surface_, shell.display.surface(stage()));
    for (const Event& event : events_) std::visit([this](const auto& one) { handle(one); }, event);
    if (surface_.empty()) {
        shell.interrupted = true;
        shell.mixer.pause_music();
        still_frames_ = frames_before_sleep;
        return !shell.screens.empty();
    }
    if (asleep && events_.empty() && surface_ == before) return true;

    const Info* field = &stage();
    for (int done = 0; done < ticks; ++done) tick();
    if (shell.screens.empty()) return false;
    if (field != &stage()) surface_ = shell.display.surface(stage());
    if (surface_.empty()) return true;

    draw(surface_);
    const bool shown = shell.display.present(list_);
    meter_.add({start, clock_.now() - start, ticks, shown});
    shell.display.set_playing(shell.playing);
    shell.mixer.open();
    shell.collect_problems();

    const bool active = shell.moving || !shown || !events_.empty() || shell.notice_ticks > 0 ||
                        menu_frame_.players[0].held != 0;
    still_frames_ = active ? 0 : still_frames_ + 1;
    return true;
}

void App::tick() {
    shell.pressed_key = Key::none;
    if (!pressed_keys_.empty()) {
        shell.pressed_key = pressed_keys_.front();
        pressed_keys_.erase(pressed_keys_.begin());
    }
    shell.moving = false;
    shell.playing = false;
    shell.notice_ticks = max(shell.notice_ticks - 1, 0);

    const InputFrame before = std::exchange(menu_frame_, repeat_(shell.menu_input.next()));
    Cues cues;
    Tick tick{++ticks_, before, menu_frame_, random_, cues};
    shell.screens.update(tick);
    shell.interrupted = false;
    if (!shell.screens.top<PlayScreen>()) shell.game_input.forget_taps();

    blips_.step(menu_frame_);
    if (!shell.playing) shell.mixer.play(blips_.cues());
    shell.mixer.play(cues.list());
}

void App::draw(const Surface& surface) {
    const Info& info = stage();
    if (std::exchange(window_title_, info.title) != info.title) shell.display.set_title(info.title);
    shell.host.frame_rate = meter_.frame_rate();
    shell.host.key_releases = shell.display.reports_key_releases();

    list_.begin(surface);
    Canvas canvas{list_, info.field, shell.host};
    shell.screens.draw(canvas);
    if (shell.notice_ticks > 0) Page{canvas, info.accent}.banner(shell.notice, style::text);
    if (shows_statistics_) draw_statistics(canvas, meter_, list_.shapes().size(), renderer_);
}

void App::handle(const KeyChange& event) {
    shell.menu_input.key(event.key, event.down); // any pad works the menus
    shell.title_input.key(event.key, event.down);
    // What is pressed in a menu must not fire a shot as it closes. Releases always count.
    if (!event.down || shell.screens.top<PlayScreen>() || !is_menu_button(event.key)) {
        shell.game_input.key(event.key, event.down, event.pad);
    }
    if (event.down) key_pressed(event.key);
}

void App::handle(const KeyTap& event) {
    for (const bool down : {true, false}) {
        shell.menu_input.key(event.key, down);
        shell.title_input.key(event.key, down);
    }
    if (shell.screens.top<PlayScreen>()) shell.game_input.tap(event.key);
    key_pressed(event.key);
}

void App::handle(const PointerMove& event) {
    const Vec2 position = surface_.to_field(event.pixel, stage().field);
    for (LiveInput* input : {&shell.menu_input, &shell.title_input, &shell.game_input}) {
        input->point_at(position);
    }
}

void App::handle(const StickMove& event) {
    const float dead_zone = static_cast<float>(shell.settings.values.dead_zone) / 100;
    shell.menu_input.stick(0, event.tilt, dead_zone);
    shell.title_input.stick(0, event.tilt, dead_zone);
    shell.game_input.stick(event.pad, event.tilt, dead_zone);
}

void App::handle(const PadRemoved& event) {
    shell.menu_input.remove_pad(0);
    shell.title_input.remove_pad(0);
    shell.game_input.remove_pad(event.pad);
    shell.interrupted = shell.interrupted || shell.using_pad;
}

void App::handle(FocusLost /*event*/) {
    for (LiveInput* input : {&shell.menu_input, &shell.title_input, &shell.game_input}) {
        input->release_all();
    }
    shell.interrupted = true;
}

void App::handle(Exposed /*event*/) { shell.refresh_labels(); }
void App::handle(QuitRequest /*event*/) { shell.screens.clear(); }

void App::key_pressed(Key key) {
    constexpr std::size_t most_waiting = 16;
    if (pressed_keys_.size() < most_waiting) pressed_keys_.push_back(key);
    if (std::exchange(shell.using_pad, is_pad_button(key)) != is_pad_button(key)) {
        shell.refresh_labels();
    }
    if (key == Key::f3) shows_statistics_ = !shows_statistics_;
    if (key == Key::f12) save_screenshot();
    if (key == Key::f11) {
        shell.settings.values.full_screen = !shell.settings.values.full_screen;
        shell.settings_changed();
    }
}

void App::save_screenshot() {
    // A terminal's few pixels would make a poor picture, so it is drawn anew at the field's size.
    const Vec2 field = stage().field;
    const bool in_pixels = surface_.cell == Vec2i{} && !surface_.empty();
    const int notice_ticks = std::exchange(shell.notice_ticks, 0); // no banner in the picture
    draw(Surface::letterboxed((in_pixels ? surface_.viewport.size() : field).as<int>(), field));
    shell.notice_ticks = notice_ticks;
    try {
        const std::string path = shell.folders.new_screenshot(stage().name);
        replace_file(path, Picture{list_}.png());
        shell.notify("saved " + path);
    } catch (const Error& error) {
        shell.notify(error.what());
    }
}

} // namespace tama
