#include "app/screens/play_screen.hpp"

#include "app/chosen_game.hpp"
#include "app/screens/game_over_screen.hpp"
#include "app/screens/page.hpp"
#include "app/screens/pause_screen.hpp"

namespace tama {

PlayScreen::PlayScreen(Shell& shell)
    : watch_(shell.session->run().disk_paths()), mode_(score_mode(shell.session->run())) {
    shell.host.best_score = mode_ ? shell.scores->best(*mode_) : 0;
    if (!shell.host.key_releases) shell.game_input.release_all(); // the last run's toggles
}

void PlayScreen::update(Tick& tick, Screens& screens) {
    Shell& shell = *screens.shared;
    Session& session = *shell.session;
    shell.moving = true;
    shell.playing = true;
    if (session.ended()) return end(screens);

    const bool interrupted = shell.interrupted && !shell.options.unattended();
    if (interrupted || tick.input.pressed(menu_action::escape) ||
        tick.input.pressed(menu_action::start)) {
        return screens.push(PauseScreen{});
    }
    if (watch_.saved()) reload(shell);

    session.step(shell.game_input.next());
    shell.mixer.play(session.run().cues());
    shell.mixer.set_music(session.run().music());
}

void PlayScreen::reload(Shell& shell) {
    try {
        shell.session->reload();
        reload_error_.clear();
        watch_ = ContentWatch{shell.session->run().disk_paths()};
    } catch (const Error& error) {
        reload_error_ = error.what();
    }
}

void PlayScreen::end(Screens& screens) {
    Shell& shell = *screens.shared;
    shell.session->finish();
    if (shell.options.unattended()) return screens.clear();
    std::optional<std::string> entry;
    if (mode_) {
        entry =
            shell.scores->add(*mode_, shell.session->run().score(), shell.settings.values.initials);
    }
    screens.push(GameOverScreen{shell, mode_, entry});
}

void PlayScreen::draw(Canvas& canvas, const Shell* shell) const {
    shell->session->run().draw(canvas);
    if (!reload_error_.empty()) Page{canvas, red}.banner(reload_error_, red);
}

void play_again(Screens& screens) {
    Shell& shell = *screens.shared;
    if (!shell.start_session(shell.session->given_options())) return;
    screens.pop();
    screens.replace(PlayScreen{shell});
}

} // namespace tama
