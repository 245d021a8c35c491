#include "shell/screens/pause_screen.hpp"

#include "shell/screens/menu_screen.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/settings_screen.hpp"

namespace tama {
namespace {

constexpr std::array<std::string_view, 4> pause_labels{"Resume", "Restart", "Settings", "Leave"};

} // namespace

void PauseScreen::update(Tick& tick, Screens& screens) {
    Shell& shell = *screens.shared;
    shell.mixer.set_music(shell.session->run().music(), true);
    const bool confirmed = cursor_.update(tick.input, pause_labels.size(), shell.game().info.field);
    const std::string_view label = confirmed ? pause_labels[cursor_.chosen] : "";
    if (label == "Leave" || tick.input.pressed(menu_action::escape)) return leave_game(screens);
    if (label == "Restart") return play_again(screens);
    if (label == "Settings") return screens.push(SettingsScreen{});
    if (confirmed || tick.input.pressed(menu_action::back) ||
        tick.input.pressed(menu_action::start) || tick.input.pressed(menu_action::rewind)) {
        screens.pop();
    }
}

void PauseScreen::draw(Canvas& canvas, const Shell* shell) const {
    if (!shell->screens.top<PauseScreen>()) return;
    Page page{canvas, shell->game().info.accent};
    const int last_row = 16 + page.rows_of(shell->help);
    page.panel(5, last_row);
    page.heading(7, "Paused");
    page.buttons(cursor_.first_row, pause_labels, cursor_.chosen);
    page.paragraph(14, shell->help, style::quiet);
    page.centred(last_row - 1, "Backspace rewinds   Esc leaves", style::quiet);
}

} // namespace tama
