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

/// The player is still pressing keys when a game ends; those must not answer this screen.
constexpr int deaf_ticks = 40;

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

GameOverScreen::GameOverScreen(const Shell& shell, std::optional<std::string> mode,
                               std::optional<std::string> entry)
    : mode_(std::move(mode)), entry_(std::move(entry)),
      labels_{"Play again", "Watch the replay", "Title", "Leave"},
      initials_(shell.settings.values.initials), editing_(entry_.has_value()),
      cursor_{.first_row = mode_ ? 18 : 12} {
    if (!shell.game().info.title_screen) std::erase(labels_, "Title");
    if (shell.session->recording().bytes.empty()) std::erase(labels_, "Watch the replay");
    initials_.resize(initial_count, 'A');
    for (char& letter : initials_) letter = next_letter(letter, 0);
}

void GameOverScreen::update(Tick& tick, Screens& screens) {
    Shell& shell = *screens.shared;
    if (++age_ <= deaf_ticks) {
        shell.moving = true;
        shell.playing = true;
        return;
    }
    if (editing_) return edit_initials(tick.input, shell);

    const bool confirmed =
        cursor_.update(tick.input, static_cast<int>(labels_.size()), shell.game().info.field);
    const std::string_view label = confirmed ? labels_[cursor_.chosen] : "";
    if (label == "Leave" || tick.input.pressed(menu_action::escape)) return leave_game(screens);
    if (label == "Play again") return play_again(screens);
    if (label == "Watch the replay") {
        return watch_replay(screens, [&] {
            return Replay{File{"the last run", shell.session->recording().bytes}};
        });
    }
    if (label == "Title") {
        screens.pop();
        screens.pop();
    }
}

void GameOverScreen::edit_initials(const Input& input, Shell& shell) {
    const Key key = shell.pressed_key;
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
    shell.scores->set_initials(*entry_, initials_);
    shell.settings.values.initials = initials_;
    shell.settings_changed();
}

void GameOverScreen::draw(Canvas& canvas, const Shell* shell) const {
    if (age_ < deaf_ticks || !shell->screens.top<GameOverScreen>()) return;
    Page page{canvas, shell->game().info.accent};
    const int top = mode_ ? 0 : 6;
    page.panel(top, mode_ ? 23 : 17);
    page.heading(top + 2, shell->session->practice() ? "Practice over" : "Game over");
    if (shell->game().has_score) {
        const bool named = mode_ && !mode_->empty();
        page.centred(top + 4, Text{"Score ", shell->session->run().score(), named ? ", " : "",
                                   mode_.value_or("")});
    }
    if (mode_) {
        const auto table = shell->scores->table(*mode_);
        const auto own = std::ranges::find(table, entry_.value_or(""), &ScoreEntry::id);
        draw_score_table(page, 6, table, static_cast<int>(own - table.begin()));
    }
    if (editing_) return draw_initials(page);
    page.buttons(cursor_.first_row, labels_, cursor_.chosen);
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
