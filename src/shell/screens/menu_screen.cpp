#include "shell/screens/menu_screen.hpp"

#include "shell/chosen_game.hpp"
#include "shell/screens/scores_screen.hpp"
#include "shell/screens/settings_screen.hpp"
#include "shell/screens/title_screen.hpp"

namespace tama {
namespace {

/// A still of the game, behind a panel that the menu opened. It closes with the panel.
struct Backdrop {
    Run run;
    static void update(Tick& /*tick*/, Screens& screens) { screens.pop(); }
    void draw(Canvas& canvas) const { run.draw(canvas); }
};

class ScreenLauncher final : public Launcher {
public:
    explicit ScreenLauncher(Screens& screens) : screens_(screens), shell_(*screens.shared) {}

    void play(const GameType& game) override { open_title(screens_, choose(game)); }

    void show_scores(const GameType& game) override {
        screens_.push(Backdrop{choose(game)});
        screens_.push(ScoresScreen{shell_});
    }

    void show_settings(const GameType& game) override {
        screens_.push(Backdrop{choose(game)});
        screens_.push(SettingsScreen{});
    }

    void quit() override { screens_.clear(); }

    std::int64_t best_score(const GameType& game) override {
        Scores scores{shell_.folders, game.info.name};
        for (const std::string& problem : scores.take_problems()) shell_.notify(problem);
        return best_of_all(scores);
    }

    std::string help(const GameType& game) override {
        return filled_help(game.info, chosen_controls(game.info, shell_.settings), shell_.display,
                           shell_.using_pad);
    }

private:
    Run choose(const GameType& game) {
        shell_.choose(game);
        return Run{game, {choose_seed(shell_.options)}};
    }

    Screens& screens_;
    Shell& shell_;
};

} // namespace

void MenuScreen::update(Tick& tick, Screens& screens) {
    ScreenLauncher launcher{screens};
    if (std::exchange(last_tick_, tick.number) != tick.number - 1) menu_->shown(launcher);
    screens.shared->moving = true;
    screens.shared->mixer.set_music({});
    if (tick.input.pressed(menu_action::escape)) return launcher.quit();
    menu_->update(tick, launcher);
}

void leave_game(Screens& screens) {
    if (const auto& session = screens.shared->session) session->finish();
    const std::size_t staying = screens.find<MenuScreen>() ? 1 : 0;
    for (std::size_t left = screens.size(); left > staying; --left) screens.pop();
}

} // namespace tama
