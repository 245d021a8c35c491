#include "shell/screens/own_title.hpp"

#include "shell/score_mode.hpp"
#include "shell/screens/leaving.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/scores_screen.hpp"
#include "shell/screens/settings_screen.hpp"

#include <algorithm>

namespace tama {
namespace {

GameType title_of(GameType game) {
    game.create = game.create_title;
    return game;
}

} // namespace

/// A game's own title: a run of its own, which gets the game's actions.
class OwnTitle final : public Screen {
public:
    explicit OwnTitle(Shell& shell) : run_(begin(shell)) {}

    bool is_panel() const override { return false; }
    bool is_title() const override { return true; }
    Focus focus() const override { return Focus::title; }
    bool moving() const override { return true; }
    std::int64_t best_score(const Shell& /*shell*/) const override { return best_; }

    void shown(Shell& shell) override {
        const Progress& progress = shell.sessions.progress;
        if (progress.is_open() && progress.runs() != progress_run_) run_ = begin(shell);
        ignore_held(shell);
        best_ = best_of_all(shell.scores());
    }

    void update(const ScreenTick& now, Shell& shell) override {
        if (wants_out(now.input)) {
            if (!run_.game_->go_back()) return leave_game(shell);
            // The button for going back may be an action of the title's too.
            return ignore_held(shell);
        }
        run_.step(shell.inputs.title.next());
        shell.mixer.play(run_.cues());
        shell.feedback.follow(run_, true);
        shell.mixer.set_music(run_.music());
        const OptionValues* chosen = run_.game_->chosen();
        switch (run_.game_->going()) {
        case Go::nowhere: return;
        case Go::play: return play(shell, chosen ? *chosen : OptionValues{});
        case Go::scores: return shell.screens.open<ScoresScreen>(shell, last_mode_);
        case Go::settings: return show_settings(shell);
        case Go::leave: return leave_game(shell);
        }
    }

    void draw(Canvas& canvas, const Shell& /*shell*/) const override { run_.draw(canvas); }

private:
    void play(Shell& shell, const OptionValues& chosen) {
        start_play(shell, with_given_paths(chosen, shell));
        if (&shell.screens.top() != this)
            last_mode_ = score_mode(shell.sessions.current().run(), shell.scores());
    }

    /// What is held now is no new press.
    void ignore_held(Shell& shell) {
        shell.inputs.title.forget_taps();
        run_.input_ = shell.inputs.title.next();
    }

    /// With the player's progress as it now stands.
    Run begin(Shell& shell) {
        Progress& progress = shell.sessions.progress;
        const Start start{choose_seed(shell.options), shell.options.game, {}, progress.read()};
        progress.begin(start.saved);
        progress_run_ = progress.runs();
        return Run{title_of(shell.game()), start};
    }

    /// The title knows a path only by its name in the content, so those come from the command line.
    OptionValues with_given_paths(const OptionValues& chosen, const Shell& shell) const {
        OptionValues options = chosen.empty() ? shell.options.game : chosen;
        for (OptionValue& value : options) {
            if (!value.text.starts_with('@') || std::ranges::count(run_.options(), value) == 0) {
                continue;
            }
            for (const OptionValue& given : shell.options.game) {
                if (given.name == value.name) value.text = given.text;
            }
        }
        return options;
    }

    std::int64_t progress_run_ = 0; // before the run, whose making sets it
    Run run_;
    std::int64_t best_ = 0;
    std::optional<std::string> last_mode_; ///< of the run that it last started
};

void open_own_title(Shell& shell) { shell.screens.open<OwnTitle>(shell); }

} // namespace tama
