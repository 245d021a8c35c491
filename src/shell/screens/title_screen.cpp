#include "shell/screens/title_screen.hpp"

#include "shell/chosen_game.hpp"
#include "shell/screens/menu_screen.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/scores_screen.hpp"
#include "shell/screens/settings_screen.hpp"
#include "sim/resources.hpp"

#include <tama/text.hpp>

#include <algorithm>

namespace tama {
namespace {

/// How the game's keys work where the terminal never says that one has come up.
std::string_view note_on_taps(const Shell& shell) {
    if (shell.host.key_releases) return {};
    const auto uses = [&](Fallback fallback) {
        return std::ranges::count(shell.game().info.controls, fallback, &Binding::fallback) > 0;
    };
    if (uses(Fallback::latch))
        return "Here a tap keeps you moving; Down stops.\nThe mouse is exact.";
    return uses(Fallback::toggle) ? "Here a tap switches a key on or off." : "";
}

class StandardTitle {
public:
    explicit StandardTitle(const Run& first) : demo_(first), mode_(score_mode(first)) {
        if (!mode_) std::erase(labels_, "High scores");
    }

    void update(Tick& tick, Screens& screens) {
        Shell& shell = *screens.shared;
        demo_.update();
        shell.moving = shell.game().has_bot;
        shell.mixer.set_music(demo_.run().music());
        shell.host.best_score = mode_ ? shell.scores->best(*mode_) : 0;

        const bool confirmed =
            cursor_.update(tick.input, static_cast<int>(labels_.size()), shell.game().info.field) ||
            tick.input.pressed(menu_action::start);
        const std::string_view label = confirmed ? labels_[cursor_.chosen] : "";
        if (label == "Leave" || wants_out(tick.input)) return leave_game(screens);
        if (label == "High scores") return screens.push(ScoresScreen{shell, mode_});
        if (label == "Settings") return screens.push(SettingsScreen{});
        if (label == "Play" && shell.start_session(shell.options.game))
            screens.push(PlayScreen{shell});
    }

    void draw(Canvas& canvas, const Shell* shell) const {
        demo_.run().draw(canvas);
        if (!shell->screens.top<StandardTitle>()) return;
        const Info& info = shell->game().info;
        Page page{canvas, info.accent};
        const std::string_view note = note_on_taps(*shell);
        const int help_rows = page.rows_of(shell->help) + page.rows_of(note);
        int row = cursor_.first_row + static_cast<int>(labels_.size());
        page.panel(3, min(row + (help_rows > 0 ? help_rows + 1 : 0), Page::rows - 1));
        page.heading(5, info.title, 48);
        page.paragraph(7, info.tagline, style::quiet);
        if (shell->host.best_score > 0) {
            page.centred(9, Text{"Best ", shell->host.best_score}, info.accent);
        }
        page.buttons(cursor_.first_row, labels_, cursor_.chosen);
        row += 1 + page.paragraph(row + 1, shell->help, style::quiet);
        page.paragraph(row, note, info.accent);
    }

private:
    Demo demo_;
    std::optional<std::string> mode_;
    std::vector<std::string_view> labels_{"Play", "High scores", "Settings", "Leave"};
    Cursor cursor_{.first_row = 10};
};

/// A game's own title. It gets the game's actions, and its own generator and resources.
class OwnTitle {
public:
    explicit OwnTitle(Shell& shell)
        : resources_(std::make_shared<Resources>(
              shell.game(), Start{choose_seed(shell.options), shell.options.game})),
          random_(resources_->seed),
          title_(resources_->set_up(shell.game().create_title, random_)) {}

    void update(Tick& tick, Screens& screens) {
        Shell& shell = *screens.shared;
        shell.moving = true;
        shell.playing = true;
        if (wants_out(tick.input)) return leave_game(screens);
        if (std::exchange(last_tick_, tick.number) != tick.number - 1) {
            // What was pressed on other screens is not meant for this one.
            shell.title_input.forget_taps();
            input_ = shell.title_input.next();
            shell.host.best_score = best_of_all(*shell.scores);
        }

        const InputFrame before = std::exchange(input_, shell.title_input.next());
        Cues cues;
        Tick own_tick{++ticks_, before, input_, random_, cues};
        const auto chosen = title_->update(own_tick);
        shell.mixer.play(cues.list());
        shell.mixer.set_music(title_->music());
        if (chosen && shell.start_session(with_given_paths(*chosen, shell))) {
            screens.push(PlayScreen{shell});
        }
    }

    void draw(Canvas& canvas) const { title_->draw(canvas); }

private:
    /// The title knows a path only by its name in the content, so those come from the command line.
    OptionValues with_given_paths(const OptionValues& chosen, const Shell& shell) const {
        OptionValues options = chosen.empty() ? shell.options.game : chosen;
        for (OptionValue& value : options) {
            if (!value.text.starts_with('@') ||
                std::ranges::count(resources_->options, value) == 0) {
                continue;
            }
            for (const OptionValue& given : shell.options.game) {
                if (given.name == value.name) value.text = given.text;
            }
        }
        return options;
    }

    std::shared_ptr<Resources> resources_;
    Random random_;
    detail::Boxed<detail::AnyTitle> title_;
    InputFrame input_;
    std::int64_t ticks_ = 0;
    std::int64_t last_tick_ = -1;
};

} // namespace

void open_title(Screens& screens, const Run& first) {
    if (first.type().create_title) return screens.push(OwnTitle{*screens.shared});
    screens.push(StandardTitle{first});
}

} // namespace tama
