#include "shell/screens/play_screen.hpp"

#include "shell/chosen_game.hpp"
#include "shell/screens/game_over_screen.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/pause_screen.hpp"

#include <tama/text.hpp>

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
    rewinding_ = rewind(tick.input, shell);
    if (rewinding_) {
        shell.game_input.forget_taps();
        return shell.mixer.set_music(session.run().music(), true);
    }
    rewound_ = 0;
    // A recording could not follow a change of content.
    if (shell.options.record.empty() && watch_.saved()) reload(shell);

    session.step(shell.game_input.next());
    shell.mixer.play(session.run().cues());
    shell.mixer.set_music(session.run().music());
}

/// True while play must wait.
bool PlayScreen::rewind(const Input& input, Shell& shell) {
    if (!shell.session->live()) return false;
    if (shell.pressed_key == Key::backspace && !shell.display.reports_key_releases()) {
        rewound_ += shell.session->rewind(ticks_per_second);
        held_still_ = ticks_per_second / 2;
    }
    if (held_still_ > 0) return held_still_-- > 0;
    if (!input.held(menu_action::rewind)) return false;
    rewound_ += shell.session->rewind(2);
    return true;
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
    Session& session = *shell.session;
    if (shell.options.unattended()) {
        session.finish();
        return screens.clear();
    }
    const Recorder::Finished& recording = session.recording();
    for (const auto& [path, error] : recording.failures) {
        if (path != session.options().record) shell.notify(error.what());
    }
    std::optional<std::string> entry;
    if (mode_ && !session.practice()) {
        entry = shell.scores->add(*mode_, session.run().score(), shell.settings.values.initials,
                                  recording.bytes);
    }
    session.finish(); // after the score is safe, as a failed output ends the program
    screens.push(GameOverScreen{shell, mode_, entry});
}

void PlayScreen::draw(Canvas& canvas, const Shell* shell) const {
    shell->session->run().draw(canvas);
    if (shell->screens.top<PlayScreen>()) draw_rewind_note(canvas, *shell);
    if (!reload_error_.empty()) Page{canvas, red}.banner(reload_error_, red);
}

void PlayScreen::draw_rewind_note(Canvas& canvas, const Shell& shell) const {
    if (!rewinding_) return;
    Page page{canvas, shell.game().info.accent};
    constexpr int row = 5;
    const double seconds = static_cast<double>(rewound_) / ticks_per_second;
    page.canvas.rect(Rect::around({0, Page::middle_of(row)}, {340, Page::row_height}), page.accent);
    page.centred(row, Text{"<< Rewind ", Fixed{seconds, 1}, " s, now practice"}, style::ink);
}

void play_again(Screens& screens) {
    Shell& shell = *screens.shared;
    if (!shell.start_session(shell.session->given_options())) return;
    screens.pop();
    screens.replace(PlayScreen{shell});
}

} // namespace tama
