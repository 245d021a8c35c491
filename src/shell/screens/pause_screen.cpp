#include "shell/screens/pause_screen.hpp"

#include "shell/screens/leaving.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/poster.hpp"
#include "shell/screens/settings_screen.hpp"

namespace tama {
namespace {

constexpr std::chrono::milliseconds double_click{400};

/// The keys of play work this menu too, so a run that is worth something is not ended unasked.
bool worth_asking(const Shell& shell) {
    const Session& session = shell.sessions.current();
    return session.source().live() && (shell.game().has_score || shell.game().has_end) &&
           session.run().ticks() >= 15 * ticks_per_second;
}

void resume(Shell& shell) { shell.screens.close(); }

} // namespace

void PauseScreen::shown(Shell& shell) {
    if (buttons_.count() > 0) return;
    buttons_.add("Resume", resume);
    add_ending("Restart", play_again);
    buttons_.add("Settings", show_settings);
    if (shell.screens.has_title()) add_ending("Title", back_to_title);
    add_ending("Leave", leave_game);
}

void PauseScreen::add_ending(std::string_view label, void (*end)(Shell&)) {
    buttons_.add(label, [this, label, end](Shell& shell) {
        if (!worth_asking(shell)) return end(shell);
        asked_at_ = shell.clock.now();
        answers_.emplace();
        answers_->add("Keep playing", resume);
        answers_->add(label, end);
    });
}

void PauseScreen::update(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    shell.mixer.set_music(shell.sessions.current().run().music(), true);
    // Esc twice is what a startled player types, so it ends only a run that counts for nothing.
    if (input.pressed(menu_action::escape) && shell.options.unattended()) return leave_game(shell);
    // The answer that ends the run may lie where the button that asked was.
    if (answers_ && input.pressed(Action::click) && shell.clock.now() < asked_at_ + double_click)
        return;
    if (Poster::update(answers_ ? *answers_ : buttons_, input, shell)) return;
    if (answers_ && wants_out(input)) return answers_.reset();
    if (wants_out(input) || input.pressed(menu_action::start) || input.pressed(menu_action::rewind))
        resume(shell);
}

void PauseScreen::draw(Canvas& canvas, const Shell& shell) const {
    const Info& info = shell.game().info;
    const bool enters_tables = shell.game().has_score && shell.game().has_end;
    if (answers_) {
        return Poster{.heading = "End this run?",
                      .tagline = enters_tables ? "Its score will not count" : "",
                      .record =
                          shell.sessions.progress.is_kept() ? "What you have won is kept" : ""}
            .draw(canvas, info, *answers_);
    }
    const Session& session = shell.sessions.current();
    const bool rewinds =
        info.rewind && session.source().live() && !shell.inputs.controls().binds(Key::backspace);
    Text note{rewinds ? shell.hint("Backspace rewinds", "Back rewinds", "") : ""};
    if (enters_tables && !note.view().empty()) {
        note.add(session.practice() ? "\nThis run enters no table" : ", but then no score counts");
    }
    Poster{.heading = info.look.paused, .help = shell.help(), .note = note.view()}.draw(
        canvas, info, buttons_);
}

} // namespace tama
