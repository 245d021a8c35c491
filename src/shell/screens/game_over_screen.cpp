#include "shell/screens/game_over_screen.hpp"

#include "shell/chosen_game.hpp"
#include "shell/screens/menu_screen.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/replay_screen.hpp"
#include "shell/screens/scores_screen.hpp"

#include <tama/text.hpp>

#include <algorithm>

namespace tama {
namespace {

constexpr std::string_view initial_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr int initial_count = 3;
constexpr int initials_row = 19;
constexpr int done_row = 21;
constexpr float letter_pitch = 40;

char next_letter(char letter, int step) {
    const std::size_t count = initial_letters.size();
    const std::size_t index = min(initial_letters.find(letter), count - 1);
    return initial_letters[(index + count + step) % count];
}

} // namespace

GameOverScreen::GameOverScreen(const Shell& shell, std::optional<std::string> mode)
    : mode_(std::move(mode)), entry_(shell.sessions.entry()),
      initials_(shell.settings.values.initials), editing_(entry_.has_value()),
      buttons_(mode_ ? 18 : 12) {
    buttons_.add("Play again", play_again);
    if (!shell.sessions.recording().empty()) {
        buttons_.add("Watch the replay", [](Shell& in) {
            watch_replay(in, [&] { return Replay{File{"the last run", in.sessions.recording()}}; });
        });
    }
    if (shell.game().info.title_screen)
        buttons_.add("Title", [](Shell& in) { in.screens.close(2); });
    buttons_.add("Leave", leave_game);
    initials_.resize(initial_count, 'A');
    for (char& letter : initials_) letter = next_letter(letter, 0);
}

void GameOverScreen::update(const ScreenTick& now, Shell& shell) {
    if (moving()) {
        ++age_;
    } else if (editing_) {
        edit_initials(now, shell);
    } else if (now.input.pressed(menu_action::escape)) {
        leave_game(shell);
    } else {
        buttons_.update(now.input, shell);
    }
}

void GameOverScreen::edit_initials(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    const Key key = now.key;
    const Vec2 field = shell.game().info.field;
    const std::string typed = key == Key::none ? "" : local_key_name(shell.display, key);
    int step = int{input.pressed(Action::right)} - int{input.pressed(Action::left)};
    int turn = int{input.pressed(Action::up)} - int{input.pressed(Action::down)};
    if (typed.size() == 1 && initial_letters.find(typed[0]) != std::string_view::npos) {
        initials_[letter_] = typed[0];
        step = 1;
    }
    if (Page::clicked(input, initials_row, field)) {
        const float x = Page::from_field(input.pointer, field).x;
        letter_ = clamp(static_cast<int>(floor(x / letter_pitch + 1.5F)), 0, initial_count - 1);
        turn = 1;
    }
    if (key == Key::backspace || key == Key::pad_b) step = -1;
    if (key == Key::pad_a) step = 1;
    initials_[letter_] = next_letter(initials_[letter_], turn);

    const bool done = key == Key::enter || key == Key::keypad_enter || key == Key::escape ||
                      key == Key::pad_start || Page::clicked(input, done_row, field) ||
                      (key == Key::pad_a && letter_ == initial_count - 1);
    letter_ = clamp(letter_ + step, 0, initial_count - 1);
    if (!done) return;
    editing_ = false;
    shell.scores().set_initials(*entry_, initials_);
    shell.settings.values.initials = initials_;
    shell.settings_changed();
}

void GameOverScreen::draw(Canvas& canvas, const Shell& shell) const {
    if (moving()) return;
    Page page{canvas, shell.game().info.accent};
    const int top = mode_ ? 0 : 6;
    page.panel(top, mode_ ? 23 : 17);
    page.heading(top + 2, shell.sessions.current().practice() ? "Practice over" : "Game over");
    if (shell.game().has_score) {
        const bool named = mode_ && !mode_->empty();
        page.centred(top + 4, Text{"Score ", shell.sessions.current().run().score(),
                                   named ? ", " : "", mode_.value_or("")});
    }
    if (mode_) {
        const auto table = shell.scores().table(*mode_);
        const auto own = std::ranges::find(table, entry_.value_or(""), &ScoreEntry::id);
        draw_score_table(page, 6, table, static_cast<int>(own - table.begin()));
    }
    if (editing_) return draw_initials(page);
    buttons_.draw(page);
}

void GameOverScreen::draw_initials(Page& page) const {
    page.centred(17, "Top ten! Type or pick your initials", page.accent);
    for (int index = 0; index < initial_count; ++index) {
        const Vec2 at{static_cast<float>(index - 1) * letter_pitch + 5,
                      Page::middle_of(initials_row)};
        const bool current = index == letter_;
        const float height = page.canvas.terminal_cell() == Vec2{} ? 36 : Page::row_height;
        page.canvas.rect(Rect::around(at, {30, height}),
                         current ? page.accent : white.faded(0.12F));
        page.canvas.text(std::string_view{initials_}.substr(index, 1), at,
                         {28, current ? style::ink : style::text, Align::center, Weight::bold});
    }
    page.centred(done_row, "Enter when done", style::quiet);
}

} // namespace tama
