#include "shell/screens/replay_screen.hpp"

#include "shell/screens/work_for.hpp"
#include "sim/replay/play_time.hpp"

#include <algorithm>
#include <chrono>

namespace tama {
namespace {

constexpr int status_row = 21;
constexpr int bar_row = 22;
constexpr int hint_row = 23;
constexpr int idle_ticks_before_hiding = 3 * ticks_per_second;

/// Half the length of the bar, on a sheet of this width.
float bar_reach(float sheet_width) { return sheet_width / 2 - 20; }

} // namespace

void ReplayScreen::update(const ScreenTick& now, Shell& shell) {
    using namespace std::chrono_literals;
    const Input& input = now.input;
    const InspectorPanel::Request asked = inspector_.update(now);
    if (!asked.took_input && wants_out(input)) {
        shell.mixer.set_music({});
        return shell.screens.close();
    }
    const bool touched = now.key != Key::none || input.pointer_moved || input.axes() != Vec2{};
    idle_ticks_ = touched || dragging_ ? 0 : min(idle_ticks_ + 1, idle_ticks_before_hiding);
    if (asked.toggle_pause) toggle_pause();
    if (asked.step != 0) step(asked.step);
    if (!asked.took_input) steer_by_keys(input, now.key);
    if (!asked.took_input || dragging_) steer_by_pointer(input, shell.field());

    const Run& run = player_->run();
    const std::int64_t before = run.ticks();
    const bool running = !paused_ && !dragging_ && before == target_ && !player_->at_end();
    if (running) {
        tick_parts_ += speed_;
        go_to(target_ + tick_parts_ / normal_speed);
        tick_parts_ %= normal_speed;
    }
    bool scouting = true;
    work_for(shell.clock, 10ms, [&] { return !player_->seek(target_, 4); });
    if (run.ticks() == target_)
        work_for(shell.clock, 4ms, [&] { return scouting = player_->scout(4); });

    if (running && speed_ <= normal_speed && run.ticks() > before) shell.mixer.play(run.cues());
    if (running && speed_ == normal_speed) shell.feedback.follow(run, false);
    shell.mixer.set_music(run.music(), !running || speed_ != normal_speed);
    if (run.ticks() == target_) inspector_.show(run);
    stepped_ = running && speed_ == normal_speed && run.ticks() == before + 1;
    moving_ = running || scouting || run.ticks() != before;
}

void ReplayScreen::steer_by_keys(const Input& input, Key key) {
    const std::int64_t length = player_->replay().ticks();
    if (input.pressed(menu_action::confirm) || input.pressed(menu_action::start)) toggle_pause();
    if (input.pressed(Action::up)) speed_ = min(speed_ * 2, 16 * normal_speed);
    if (input.pressed(Action::down)) speed_ = max(speed_ / 2, 1);
    if (input.pressed(menu_action::rewind)) go_to(target_ - ticks_per_second);
    const int way = int{input.pressed(Action::right)} - int{input.pressed(Action::left)};
    go_to(target_ + way * (paused_ ? 1 : 5 * ticks_per_second));

    const std::int64_t leap = std::max<std::int64_t>(length / 20, 10 * ticks_per_second);
    if (key == Key::page_up || key == Key::pad_left_shoulder) go_to(target_ - leap);
    if (key == Key::page_down || key == Key::pad_right_shoulder) go_to(target_ + leap);
    if (key == Key::home || key == Key::digit_0) go_to(0);
    if (key == Key::end) go_to(length);
    if (key >= Key::digit_1 && key <= Key::digit_9) {
        go_to(length * (static_cast<int>(key) - static_cast<int>(Key::digit_1) + 1) / 10);
    }
    if (key == Key::comma || key == Key::period) step(key == Key::comma ? -1 : 1);
    if (key == Key::tab || key == Key::pad_y) hidden_ = !hidden_;
}

void ReplayScreen::steer_by_pointer(const Input& input, Vec2 field) {
    const Vec2 pointer = Page::from_field(input.pointer, field);
    if (input.pressed(Action::click)) {
        const float top = status_row * Page::row_height;
        const bool on_bar =
            !hidden_ && pointer.y >= top && pointer.y <= Page::rows * Page::row_height;
        if (!hidden_ && pointer.y >= top - Page::row_height &&
            pointer.y < bar_row * Page::row_height && abs(pointer.x) < 100)
            return inspector_.set_open(!inspector_.is_open());
        dragging_ = on_bar;
        if (!dragging_) toggle_pause();
    }
    dragging_ = dragging_ && input.held(Action::click);
    if (!dragging_) return;
    const double along = 0.5 + pointer.x / (2 * bar_reach(Page::size_for(field).x));
    go_to(static_cast<std::int64_t>(along * static_cast<double>(player_->replay().ticks())));
}

void ReplayScreen::step(int way) {
    paused_ = true;
    go_to(target_ + way);
}

void ReplayScreen::toggle_pause() {
    paused_ = !paused_ && !player_->at_end();
    if (player_->at_end()) go_to(0);
}

void ReplayScreen::go_to(std::int64_t tick) {
    target_ = std::clamp<std::int64_t>(tick, 0, player_->replay().ticks());
}

void ReplayScreen::draw(Canvas& canvas, const Shell& shell) const {
    // The player's craft is mostly at the bottom, so the picture makes room for the bar. A terminal
    // has no rows to spare: there the bar lies over the picture, and goes away when left alone.
    const bool overlaid = canvas.in_terminal() && !inspector_.is_open();
    const Vec2 field = canvas.bounds().size();
    const float room =
        field.y / 2 + min(field.x, field.y) * (float{status_row} / Page::rows - 0.5F);
    const Rect left = inspector_.draw(canvas, {0, 0, field.x, overlaid || hidden_ ? field.y : room},
                                      shell.game().info.accent);
    const Vec2 own = shell.game().info.field;
    Canvas picture = left.size() == own ? canvas : canvas.fitted(own, left);
    player_->run().draw(stepped_ ? picture : picture.still());

    Page page{canvas, shell.game().info.accent};
    const float width = page.canvas.bounds().w;
    const auto strip = [&](int first_row, int rows, Color color) {
        const Rect area{-width / 2, static_cast<float>(first_row) * Page::row_height, width,
                        static_cast<float>(rows) * Page::row_height};
        page.canvas.rect(area, color);
    };
    if (const auto& desync = player_->desync();
        desync && player_->run().ticks() >= desync->first_different) {
        strip(0, 1, red);
        page.centred(0, Text{"Not as recorded, by tick ", desync->first_different}, style::ink);
    }

    const bool undisturbed = idle_ticks_ == idle_ticks_before_hiding && !paused_ &&
                             !player_->at_end() &&
                             target_ - player_->run().ticks() < ticks_per_second;
    if (hidden_ || (overlaid && undisturbed)) return;
    strip(status_row, 3, style::ink);
    draw_status(page);
    draw_bar(page);
    const std::string_view verb = player_->at_end() ? " again" : paused_ ? " play" : " pause";
    Text hint{shell.hint("Space", "A", "Tap to"),
              player_->at_end() && page.medium == Medium::touch ? " play" : verb};
    if (page.medium == Medium::touch) {
        hint.add("   Drag the bar to seek");
    } else if (inspector_.is_open()) {
        hint = Text{shell.hint("Space pause  , . step  ←→ fold  Esc closes",
                               "Start pause  L R step  ←→ fold  B closes", "")};
    } else {
        hint.add(paused_ ? "  ←→ step" : "  ←→ seek").add("  ↑↓ speed  ");
        hint.add(shell.hint("Esc", "B", "")).add(" leaves");
    }
    page.centred(hint_row, hint, style::quiet);
}

void ReplayScreen::draw_status(Page& page) const {
    const Replay& replay = player_->replay();
    const std::int64_t tick = player_->run().ticks();
    Text state = speed_ < normal_speed ? Text{"1/", normal_speed / speed_, "x"}
                                       : Text{speed_ / normal_speed, "x"};
    if (paused_) state = Text{"Tick ", tick};
    if (player_->at_end())
        state = Text{replay.crash() ? "Crashed" : replay.cut_short() ? "Cut short" : "The end"};
    if (target_ - tick >= ticks_per_second) state = Text{"Seeking"};

    const float reach = bar_reach(page.canvas.bounds().w);
    page.text(status_row, -reach, state, Align::left, page.accent);
    page.centred(status_row,
                 Text{replay.practice() ? "Practice  " : "Replay  ",
                      page.medium == Medium::touch ? "[Inspect]" : "[I]nspect"},
                 style::quiet);
    page.text(status_row, reach,
              Text{play_time(tick).view(), " / ", play_time(replay.ticks()).view()}, Align::right,
              style::text);
}

void ReplayScreen::draw_bar(Page& page) const {
    const float reach = bar_reach(page.canvas.bounds().w);
    const auto x_of = [&](std::int64_t tick) {
        const auto length =
            static_cast<float>(std::max<std::int64_t>(player_->replay().ticks(), 1));
        return lerp(-reach, reach, static_cast<float>(tick) / length);
    };
    const float y = Page::middle_of(bar_row);
    const float thickness = max(page.canvas.terminal_cell().y / 2, 4);
    const auto stretch = [&](float from, float to, Color color) {
        if (to > from) page.canvas.rect({from, y - thickness / 2, to - from, thickness}, color);
    };
    stretch(-reach, reach, mix(style::ink, style::quiet, 0.5F));
    stretch(-reach, x_of(player_->run().ticks()), page.accent);
    page.canvas.rect(Rect::around({x_of(target_), y}, {6, 16}), style::text);
    if (const auto& desync = player_->desync()) {
        page.text(bar_row, x_of(desync->first_different), "X", Align::center, red);
    }
}

} // namespace tama
