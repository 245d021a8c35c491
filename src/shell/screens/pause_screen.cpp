#include "shell/screens/pause_screen.hpp"

#include "shell/screens/menu_screen.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/settings_screen.hpp"

namespace tama {

PauseScreen::PauseScreen() {
    buttons_.add("Resume", [](Shell& shell) { shell.screens.close(); });
    buttons_.add("Restart", play_again);
    buttons_.add("Settings", show_settings);
    buttons_.add("Leave", leave_game);
}

void PauseScreen::update(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    shell.mixer.set_music(shell.sessions.current().run().music(), true);
    if (input.pressed(menu_action::escape)) return leave_game(shell);
    if (buttons_.update(input, shell)) return;
    if (input.pressed(menu_action::back) || input.pressed(menu_action::start) ||
        input.pressed(menu_action::rewind)) {
        shell.screens.close();
    }
}

void PauseScreen::draw(Canvas& canvas, const Shell& shell) const {
    Page page{canvas, shell.game().info.accent};
    const int last_row = 16 + page.rows_of(shell.help());
    page.panel(5, last_row);
    page.heading(7, "Paused");
    buttons_.draw(page);
    page.paragraph(14, shell.help(), style::quiet);
    const bool rewinds =
        shell.sessions.current().source().live() && !shell.inputs.game.binds(Key::backspace);
    page.centred(last_row - 1, rewinds ? "Backspace rewinds   Esc leaves" : "Esc leaves",
                 style::quiet);
}

} // namespace tama
