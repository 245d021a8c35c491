#include "shell/screens/scores_screen.hpp"

#include "shell/score_mode.hpp"
#include "shell/screens/replay_screen.hpp"

#include <tama/text.hpp>

namespace tama {
namespace {

double mode_row(Medium medium) { return by_medium<double>(medium, 6, 6, 3.3); }
double back_row(Medium medium) { return by_medium<double>(medium, 19, 22.6, 23); }

Choices score_places(Medium medium, int count, int chosen) {
    const float finger = min(368 / static_cast<float>(max(count, 1)), 56);
    return page_list(count, by_medium<float>(medium, 160, 156, 92),
                     by_medium<float>(medium, Page::row_height, 28, finger), chosen);
}

} // namespace

std::int64_t best_of_all(const Scores& scores) {
    std::int64_t best = 0;
    for (const std::string& mode : scores.modes()) best = max(best, scores.best(mode));
    return best;
}

ScoresScreen::ScoresScreen(Shell& shell, const std::optional<std::string>& mode, int chosen)
    : chosen_(chosen) {
    shell.scores().reload();
    modes_ = shell.scores().modes();
    if (modes_.empty()) modes_.push_back(mode.value_or(""));
    // With no mode named, the table that the player last entered is the likeliest one wanted.
    std::string_view latest;
    for (int index = 0; index < std::ssize(modes_); ++index) {
        if (modes_[index] == mode) {
            mode_ = index;
            break;
        }
        for (const ScoreEntry& entry : shell.scores().table(modes_[index])) {
            if (entry.date <= latest) continue;
            latest = entry.date;
            mode_ = index;
        }
    }
    show(shell, mode_);
}

void ScoresScreen::show(const Shell& shell, int mode) {
    mode_ = mode;
    title_ = shell.game().info.title;
    if (shell.scores().table(modes_[mode]).empty()) return;
    if (const std::string own = mode_title(shell.game(), modes_[mode]); !own.empty())
        title_.append(" · ").append(own);
}

void ScoresScreen::update(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    const Vec2 field = shell.field();
    const int count = static_cast<int>(modes_.size());
    int way = int{input.pressed(Action::right)} - int{input.pressed(Action::left)};
    if (count > 1 && Page::clicked(input, mode_row(shell.medium()) - 1, field, 1))
        way = input.pointer.x < field.x / 2 ? -1 : 1;
    if (way != 0) return show(shell, wrap(mode_ + way, count));

    const auto table = shell.scores().table(modes_[mode_]);
    Choices places = score_places(shell.medium(), static_cast<int>(table.size()), chosen_);
    const bool confirmed = places.update(Page::on_sheet(input, field)).picked.has_value();
    chosen_ = places.chosen;
    const bool nothing_to_choose = table.empty() && input.pressed(menu_action::confirm);
    if (confirmed) {
        const std::string& path = table[chosen_].replay;
        if (path.empty()) return shell.notices.add("This score has no replay.");
        return watch_replay(shell, [path] { return Replay::open(path); });
    }
    if (nothing_to_choose || wants_out(input) || input.pressed(Action::click))
        shell.screens.close();
}

void ScoresScreen::draw(Canvas& canvas, const Shell& shell) const {
    const Info& info = shell.game().info;
    const auto table = shell.scores().table(modes_[mode_]);
    Page page{canvas, info};
    page.veil();
    page.heading(mode_row(page.medium) - 2, "High scores");
    page.centred(mode_row(page.medium),
                 modes_.size() > 1 ? Text{"< ", title_, " >"} : Text{title_});
    const Choices places = score_places(page.medium, static_cast<int>(table.size()), chosen_);
    for (int rank = 0; rank < places.count; ++rank) {
        const double row = Page::row_of(places.area(rank));
        const Color color = page.choice(places.area(rank), rank == chosen_);
        page.text(row, -160, Text{rank + 1}, Align::right, color);
        page.text(row, -130, table[rank].initials, Align::left, color);
        page.text(row, 60, Text{table[rank].score}, Align::right, color);
        page.text(row, 190, table[rank].date, Align::right, rank == chosen_ ? color : page.quiet);
    }
    if (table.empty()) page.centred(12, "No scores yet");
    page.centred(back_row(page.medium),
                 table.empty() ? shell.hint("Esc goes back", "B goes back", "Tap to go back")
                               : shell.hint("Enter watches the replay   Esc goes back",
                                            "A watches the replay   B goes back",
                                            "Tap a score to watch, or here to go back"),
                 page.quiet);
}

} // namespace tama
