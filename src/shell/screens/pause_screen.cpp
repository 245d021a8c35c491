#include "shell/screens/pause_screen.hpp"

#include "shell/screens/leaving.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/poster.hpp"
#include "shell/screens/settings_screen.hpp"

namespace tama {

void PauseScreen::shown(Shell& shell) {
    if (buttons_.count() > 0) return;
    buttons_.add("Resume", [](Shell& in) { in.screens.close(); });
    buttons_.add("Restart", play_again);
    buttons_.add("Settings", show_settings);
    if (shell.screens.has_title()) buttons_.add("Title", back_to_title);
    buttons_.add("Leave", leave_game);
}

void PauseScreen::update(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    shell.mixer.set_music(shell.sessions.current().run().music(), true);
    // Esc twice is what a startled player types, so it ends only a run that counts for nothing.
    if (input.pressed(menu_action::escape) && shell.options.unattended()) return leave_game(shell);
    if (Poster::update(buttons_, input, shell)) return;
    if (wants_out(input) || input.pressed(menu_action::start) || input.pressed(menu_action::rewind))
        shell.screens.close();
}

void PauseScreen::draw(Canvas& canvas, const Shell& shell) const {
    const Info& info = shell.game().info;
    const bool rewinds = info.rewind && shell.sessions.current().source().live() &&
                         !shell.inputs.controls().binds(Key::backspace);
    Poster{.heading = info.look.paused,
           .help = shell.help(),
           .note = rewinds ? shell.hint("Backspace rewinds", "Back rewinds", "") : ""}
        .draw(canvas, info, buttons_);
}

} // namespace tama
