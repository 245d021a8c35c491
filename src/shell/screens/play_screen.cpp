#include "shell/screens/play_screen.hpp"

#include "shell/score_mode.hpp"
#include "shell/screens/game_over_screen.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/pause_screen.hpp"

#include <tama/text.hpp>

namespace tama {

PlayScreen::PlayScreen(Shell& shell)
    : watch_(shell.sessions.current().run().disk_paths()),
      mode_(score_mode(shell.sessions.current().run(), shell.scores())),
      best_(mode_ ? shell.scores().best(*mode_) : 0) {
    if (!shell.display.reports_key_releases())
        shell.inputs.game.release_all(); // the last run's toggles
}

void PlayScreen::update(const ScreenTick& now, Shell& shell) {
    Session& session = shell.sessions.current();
    stepped_ = false;
    if (concluding_ || session.ended()) return end(shell);

    rewinding_ = false;
    if ((now.interrupted && !shell.options.unattended()) ||
        now.input.pressed(menu_action::escape) || now.input.pressed(menu_action::start)) {
        return shell.screens.open<PauseScreen>();
    }
    rewinding_ = rewind(now, shell);
    if (rewinding_) {
        shell.inputs.game.forget_taps();
        return shell.mixer.set_music(session.run().music(), true);
    }
    rewound_ = 0;
    // A recording could not follow a change of content.
    if (shell.options.record.empty() && watch_.saved()) reload(shell);

    session.step();
    stepped_ = true;
    shell.mixer.play(session.run().cues());
    shell.feedback.follow(session.run(), session.source().live());
    shell.mixer.set_music(session.run().music());
}

/// True while play must wait.
bool PlayScreen::rewind(const ScreenTick& now, Shell& shell) {
    Session& session = shell.sessions.current();
    if (!session.source().live() || !shell.game().info.rewind) return false;
    if (now.key == Key::backspace && !shell.display.reports_key_releases()) {
        rewound_ += session.rewind(ticks_per_second);
        held_still_ = ticks_per_second / 2;
    }
    if (held_still_ > 0) return held_still_-- > 0;
    if (!now.input.held(menu_action::rewind)) return false;
    const Nanoseconds deadline = shell.clock.now() + Rewinder::time_a_frame;
    rewound_ += session.rewind(Rewinder::stride, [&] { return shell.clock.now() < deadline; });
    return true;
}

void PlayScreen::reload(Shell& shell) {
    Session& session = shell.sessions.current();
    try {
        session.reload(Run{shell.game(), shell.sessions.start()});
        reload_error_.clear();
        watch_ = ContentWatch{session.run().disk_paths()};
    } catch (const Error& error) {
        reload_error_ = error.what();
    }
}

void PlayScreen::end(Shell& shell) {
    if (shell.options.unattended()) return shell.screens.close(shell.screens.size());
    if (!std::exchange(concluding_, true)) {
        const Session& session = shell.sessions.current();
        const bool counts = session.run().over() && !session.practice();
        shell.sessions.conclude(shell.scores(), counts ? mode_ : std::nullopt,
                                shell.settings.values.initials);
    }
    if (!shell.sessions.busy()) shell.screens.open<GameOverScreen>(shell, mode_);
}

void PlayScreen::draw(Canvas& canvas, const Shell& shell) const {
    shell.sessions.current().run().draw(stepped_ ? canvas : canvas.still());
    draw_rewind_note(canvas, shell);
    if (!reload_error_.empty()) Page{canvas, red}.banner(reload_error_, red);
}

void PlayScreen::draw_rewind_note(Canvas& canvas, const Shell& shell) const {
    if (!rewinding_ && !(mode_ && shell.sessions.current().practice())) return;
    Page page{canvas, shell.game().info};
    if (!rewinding_) {
        const Vec2 corner = Page::from_field(canvas.bounds().size(), canvas.bounds().size());
        return page.canvas.text("<< practice", corner - Vec2{4, 8},
                                {12, page.accent, Align::right});
    }
    constexpr int row = 5;
    const double seconds = static_cast<double>(rewound_) / ticks_per_second;
    page.canvas.rect(Rect::around({0, Page::middle_of(row)}, {340, Page::row_height}), page.accent);
    page.centred(row, Text{"<< Rewind ", Fixed{seconds, 1}, " s, now practice"}, page.look.ink);
}

void start_play(Shell& shell, const OptionValues& game_options, std::size_t replacing) {
    try {
        shell.sessions.begin(
            {shell.game(), shell.options, game_options, shell.sessions.progress.read()});
    } catch (const Error& error) {
        return shell.notices.add(error.what());
    }
    shell.screens.close(replacing);
    shell.screens.open<PlayScreen>(shell);
}

} // namespace tama
