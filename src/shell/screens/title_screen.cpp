#include "shell/screens/title_screen.hpp"

#include "shell/score_mode.hpp"
#include "shell/screens/leaving.hpp"
#include "shell/screens/own_title.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/poster.hpp"
#include "shell/screens/scores_screen.hpp"
#include "shell/screens/settings_screen.hpp"

#include <tama/demo.hpp>
#include <tama/text.hpp>

#include <algorithm>

namespace tama {
namespace {

/// How the game's keys work where the terminal never says that one has come up.
std::string_view note_on_taps(const Shell& shell) {
    if (shell.display.reports_key_releases()) return {};
    const auto uses = [&](Fallback fallback) {
        return std::ranges::count(shell.game().info.controls, fallback, &Binding::fallback) > 0;
    };
    if (uses(Fallback::latch))
        return "Here a tap keeps you moving; Down stops.\nThe mouse is exact.";
    return uses(Fallback::toggle) ? "Here a tap switches a key on or off." : "";
}

class StandardTitle final : public Screen {
public:
    StandardTitle(const Run& first, const Scores& scores)
        : demo_(first), mode_(score_mode(first, scores)) {
        buttons_.add("Play", [](Shell& shell) { start_play(shell, shell.options.game); });
        if (mode_)
            buttons_.add("High scores",
                         [this](Shell& shell) { shell.screens.open<ScoresScreen>(shell, mode_); });
        buttons_.add("Settings", show_settings);
        buttons_.add("Leave", leave_game);
    }

    bool is_panel() const override { return false; }
    bool is_title() const override { return true; }
    bool fills_display() const override { return true; }
    Overlay overlay() const override { return Overlay::title; }
    bool moving() const override { return demo_.run().type().has_bot; }
    std::int64_t best_score(const Shell& shell) const override {
        return mode_ ? shell.scores().best(*mode_) : 0;
    }

    void update(const ScreenTick& now, Shell& shell) override {
        demo_.update();
        shell.mixer.set_music(demo_.run().music());
        if (wants_out(now.input)) return leave_game(shell);
        Poster::update(buttons_, now.input, shell, now.input.pressed(menu_action::start));
    }

    void draw(Canvas& canvas, const Shell& shell) const override {
        const Info& info = shell.game().info;
        const bool inset = canvas.bounds().size() != info.field;
        demo_.run().draw(inset ? canvas.fitted(info.field, canvas.bounds()) : canvas);
        if (&shell.screens.top() != this) return;
        const Text best = best_score(shell) > 0 ? Text{"Best ", best_score(shell)} : Text{};
        Poster{info.look.shows_name ? info.title : "", info.look.shows_name ? info.tagline : "",
               best.view(), shell.help(), note_on_taps(shell)}
            .draw(canvas, info, buttons_);
    }

private:
    Demo demo_;
    std::optional<std::string> mode_;
    Buttons buttons_;
};

} // namespace

void open_title(Shell& shell, const Run& first) {
    first.type().create_title ? open_own_title(shell)
                              : shell.screens.open<StandardTitle>(first, shell.scores());
}

} // namespace tama
