#include "shell/app.hpp"

#include "platform/replacing_file.hpp"
#include "shell/screens/page.hpp"
#include "shell/statistics.hpp"

#include <tama/picture.hpp>

#include <algorithm>

namespace tama {
namespace {

/// After this many frames with no input and nothing moving, the loop sleeps until an event.
constexpr int frames_before_sleep = 45;
constexpr std::chrono::milliseconds longest_sleep{250};

/// The pointer and the sticks show only through a tick.
bool may_show_at_once(const Event& event) {
    return !std::holds_alternative<PointerMove>(event) && !std::holds_alternative<StickMove>(event);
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

App::App(Display& display, Clock& clock, const PlayOptions& options)
    : shell(display, clock, options), pacer_(display.synchronised()),
      renderer_(display.description()) {}

const Info& App::stage() const {
    const Info* own = shell.screens.empty() ? nullptr : shell.screens.scene().stage();
    return own ? *own : shell.game().info;
}

Info App::laid_out() const {
    Info info = stage();
    if (&stage() == &shell.game().info) info.field = shell.field();
    return info;
}

void App::take_surface() {
    const Vec2 field = laid_out().field;
    shell.drawn_on(surface_ = shell.display.surface(laid_out()));
    // What a finger's menus are laid over follows from the surface's size.
    if (laid_out().field != field) surface_ = shell.display.surface(laid_out());
}

NextFrame App::frame(Nanoseconds now) {
    if (stop_requested()) shell.screens.close(shell.screens.size());
    shell.screens.settle(shell);
    if (!shell.screens.empty()) {
        const NextFrame next = show_frame(now);
        if (!shell.screens.empty()) return next;
    }
    shell.sessions.close();
    shell.collect_problems();
    return {.exit_status = shell.sessions.failed() ? exit_failure : 0};
}

NextFrame App::show_frame(Nanoseconds now) {
    const NextFrame sleep{now + longest_sleep, true};
    const bool asleep = still_frames_ >= frames_before_sleep;
    if (asleep || ticks_ == 0) {
        pacer_.restart(now);
        meter_.interrupt();
    }
    const int ticks = pacer_.begin_frame(now);

    events_.clear();
    shell.display.poll(events_);
    const Surface before = surface_;
    take_surface();
    if (ticks_ == 0) shell.inputs.focus_on(shell.screens.top().focus());
    for (const Event& event : events_) handle(event);
    if (surface_.empty()) {
        shell.inputs.interrupt();
        shell.mixer.pause_music();
        still_frames_ = frames_before_sleep;
        return sleep;
    }
    if (asleep && events_.empty() && surface_ == before) return sleep;

    if (!advance_glide(ticks) && surface_ == before &&
        std::ranges::none_of(events_, may_show_at_once)) {
        // The same picture: it is presented only to wait for the refresh.
        if (shell.display.synchronised() && !shell.display.paces_itself())
            shell.display.present(list_);
        if (!events_.empty()) still_frames_ = 0;
        return {pacer_.next_frame()};
    }

    const Info* info = &stage();
    const Vec2 field = laid_out().field;
    for (int done = 0; done < ticks; ++done) tick();
    if (shell.screens.empty()) return {};
    if (field != laid_out().field || info != &stage()) take_surface();
    if (surface_.empty()) return sleep;

    const Screen& top = shell.screens.top();
    shell.display.set_playing(top.moving() &&
                              (top.focus() == Focus::game || top.focus() == Focus::viewer));
    if (std::exchange(window_title_, stage().title) != stage().title)
        shell.display.set_title(window_title_);
    draw(surface_, true);
    pacer_.set_gliding(glide_.asked);
    const bool shown = shell.display.present(list_);
    meter_.add({now, shell.clock.now() - now, ticks, shown});
    if (Compositor* compositor = list_.compositor()) shell.notices.add(compositor->take_problems());
    shell.mixer.open();
    shell.collect_problems();

    const bool active = top.moving() || !shown || !events_.empty() ||
                        !shell.notices.text().empty() || shell.errand.waiting() ||
                        shell.inputs.active();
    still_frames_ = active ? 0 : still_frames_ + 1;
    return still_frames_ >= frames_before_sleep ? sleep : NextFrame{pacer_.next_frame()};
}

/// Says whether the picture has moved on. A game that did not ask for the fraction of a tick in its
/// last frame is shown at whole ticks, bullets and all.
bool App::advance_glide(int ticks) {
    const float fraction = glide_.asked ? pacer_.tick_fraction() : 1;
    if (ticks == 0 && fraction <= glide_.fraction) return false;
    glide_.fraction = fraction;
    return true;
}

void App::tick() {
    if (shell.screens.empty()) return;
    shell.notices.age();
    const Inputs::Turn turn = shell.inputs.next_turn();
    blips_.step(turn.now);
    if (shell.screens.top().focus() == Focus::menu) shell.mixer.play(blips_.cues());

    Cues cues;
    Tick tick{++ticks_, turn.before, turn.now, random_, cues};
    shell.screens.update({tick, tick.input, turn.key, turn.interrupted}, shell);
    shell.errand.update();
    shell.mixer.play(cues.list());
    shell.feedback.apply();
    if (!shell.screens.empty()) shell.inputs.focus_on(shell.screens.top().focus());
}

void App::draw(const Surface& surface, bool live) {
    Host host = shell.host(meter_.frame_rate());
    if (live) {
        glide_.asked = false;
        host.glide = &glide_;
    }
    list_.begin(surface);
    Canvas canvas{list_, laid_out().field, host};
    shell.screens.draw(canvas, shell);
    const std::string_view notice =
        shell.errand.waiting() ? std::string_view{"Loading..."} : shell.notices.text();
    if (live && !notice.empty()) Page{canvas, stage().accent}.banner(notice, style::text);
    if (shows_statistics_) draw_statistics(canvas, meter_, list_.shapes().size(), renderer_);
}

void App::handle(const Event& event) {
    Inputs& inputs = shell.inputs;
    const bool was_using_pad = inputs.using_pad();
    if (const auto* change = std::get_if<KeyChange>(&event)) {
        if (inputs.key(*change) && change->down) key_pressed(change->key);
    } else if (const auto* tap = std::get_if<KeyTap>(&event)) {
        if (inputs.tap(tap->key)) key_pressed(tap->key);
    } else if (const auto* pointer = std::get_if<PointerMove>(&event)) {
        inputs.point_at(surface_.to_field(pointer->pixel, laid_out().field));
    } else if (const auto* stick = std::get_if<StickMove>(&event)) {
        inputs.stick(*stick, static_cast<float>(shell.settings.values.dead_zone) / 100);
    } else if (const auto* triggers = std::get_if<TriggerMove>(&event)) {
        inputs.pull(*triggers);
    } else if (const auto* wheel = std::get_if<WheelTurn>(&event)) {
        inputs.turn_wheel(wheel->notches);
    } else if (const auto* typed = std::get_if<Typed>(&event)) {
        inputs.type(typed->character);
    } else if (const auto* added = std::get_if<PadAdded>(&event)) {
        inputs.add_pad(added->pad);
    } else if (const auto* removed = std::get_if<PadRemoved>(&event)) {
        inputs.remove_pad(removed->pad);
    } else if (const auto* notice = std::get_if<Notice>(&event)) {
        shell.notices.add(notice->text);
    } else if (std::holds_alternative<FocusLost>(event)) {
        inputs.lose_focus();
        shell.sessions.progress.save(); // there may be no further tick for a long time
    } else if (std::holds_alternative<FilesChanged>(event)) {
        shell.restore_lost_saves();
    } else if (std::holds_alternative<QuitRequest>(event)) {
        shell.screens.close(shell.screens.size());
    }
    if (std::holds_alternative<Exposed>(event) || was_using_pad != inputs.using_pad()) {
        shell.refresh_labels();
        take_surface();
    }
}

void App::key_pressed(Key key) {
    if (key == Key::f3) shows_statistics_ = !shows_statistics_;
    if (key == Key::f12 && !shell.screens.empty())
        shell.errand.start([this] { save_screenshot(); });
    if (key == Key::f11) {
        shell.settings.values.full_screen = !shell.settings.values.full_screen;
        shell.settings_changed();
    }
}

void App::save_screenshot() {
    // A terminal's few pixels would make a poor picture, so it is drawn anew at the field's size.
    const Vec2 field = laid_out().field;
    const bool in_pixels = surface_.cell == Vec2i{} && !surface_.empty();
    draw(Surface::letterboxed((in_pixels ? surface_.viewport.size() : field).as<int>(), field),
         false);
    try {
        const std::string path = shell.folders.new_screenshot(stage().name);
        replace_file(path, Picture{list_}.png());
        // A page hands the file to the browser, which knows only its name.
        shell.notices.add("saved " + path.substr(runs_in_a_page ? path.rfind('/') + 1 : 0));
    } catch (const Error& error) {
        shell.notices.add(error.what());
    }
}

} // namespace tama
