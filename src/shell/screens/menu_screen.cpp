#include "shell/screens/menu_screen.hpp"

#include "shell/chosen_game.hpp"
#include "shell/screens/scores_screen.hpp"
#include "shell/screens/settings_screen.hpp"
#include "shell/screens/title_screen.hpp"

namespace tama {
namespace {

/// A still of the game, behind a panel that the menu opened. It closes with the panel.
struct Backdrop final : Screen {
    explicit Backdrop(Run still) : run(std::move(still)) {}
    void update(const ScreenTick& /*now*/, Shell& /*shell*/) override {}
    void draw(Canvas& canvas, const Shell& /*shell*/) const override { run.draw(canvas); }
    void shown(Shell& shell) override { shell.screens.close(); }
    bool is_panel() const override { return false; }

    Run run;
};

class ScreenLauncher final : public Launcher {
public:
    explicit ScreenLauncher(Shell& shell) : shell_(shell) {}

    void play(const GameType& game) override { open_title(shell_, choose(game)); }

    void show_scores(const GameType& game) override {
        shell_.screens.open<Backdrop>(choose(game));
        shell_.screens.open<ScoresScreen>(shell_);
    }

    void show_settings(const GameType& game) override {
        shell_.screens.open<Backdrop>(choose(game));
        shell_.screens.open<SettingsScreen>();
    }

    void quit() override { shell_.screens.close(shell_.screens.size()); }

    std::int64_t best_score(const GameType& game) override {
        Scores scores{shell_.folders, game.info.name};
        shell_.notices.add(scores.take_problems());
        return best_of_all(scores);
    }

    std::string help(const GameType& game) override {
        return filled_help(game.info, chosen_controls(game.info, shell_.settings), shell_.display,
                           shell_.inputs.using_pad());
    }

private:
    Run choose(const GameType& game) {
        shell_.choose(game);
        return Run{game, {choose_seed(shell_.options)}};
    }

    Shell& shell_;
};

} // namespace

void MenuScreen::shown(Shell& shell) {
    ScreenLauncher launcher{shell};
    shell.mixer.set_music({});
    menu_.shown(launcher);
    lay_out(shell);
}

void MenuScreen::lay_out(const Shell& shell) {
    const Medium medium = shell.medium();
    const MenuDisplay display{medium == Medium::terminal, medium == Medium::touch, shell.upright()};
    info_.field = menu_.lay_out(display).value_or(field_);
}

void MenuScreen::update(const ScreenTick& now, Shell& shell) {
    ScreenLauncher launcher{shell};
    lay_out(shell);
    now.input.pressed(menu_action::escape) ? launcher.quit() : menu_.update(now.tick, launcher);
}

} // namespace tama
