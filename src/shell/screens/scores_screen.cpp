#include "shell/screens/scores_screen.hpp"

#include "shell/screens/replay_screen.hpp"

#include <tama/text.hpp>

#include <algorithm>

namespace tama {
namespace {

constexpr int mode_row = 6;
constexpr int back_row = 19;

} // namespace

std::int64_t best_of_all(const Scores& scores) {
    std::int64_t best = 0;
    for (const std::string& mode : scores.modes()) best = max(best, scores.best(mode));
    return best;
}

void draw_score_table(Page& page, int first_row, std::span<const ScoreEntry> table, int marked) {
    for (int rank = 0; rank < static_cast<int>(Scores::table_size); ++rank) {
        const int row = first_row + rank;
        const bool filled = rank < std::ssize(table);
        const Color color = filled ? page.choice(row, rank == marked) : style::quiet;
        page.text(row, -160, Text{rank + 1}, Align::right, color);
        page.text(row, -130, filled ? table[rank].initials : "---", Align::left, color);
        if (!filled) continue;
        page.text(row, 60, Text{table[rank].score}, Align::right, color);
        page.text(row, 190, table[rank].date, Align::right, rank == marked ? color : style::quiet);
    }
}

ScoresScreen::ScoresScreen(Shell& shell, const std::optional<std::string>& mode) {
    shell.scores().reload();
    modes_ = shell.scores().modes();
    if (modes_.empty()) modes_.push_back(mode.value_or(""));
    const auto found = std::ranges::find(modes_, mode.value_or(""));
    mode_ = found == modes_.end() ? 0 : static_cast<int>(found - modes_.begin());
}

void ScoresScreen::update(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    const Vec2 field = shell.game().info.field;
    const int count = static_cast<int>(modes_.size());
    const bool forward = input.pressed(Action::right) || Page::clicked(input, mode_row, field);
    mode_ = (mode_ + int{forward} - int{input.pressed(Action::left)} + count) % count;

    const auto table = shell.scores().table(modes_[mode_]);
    const bool confirmed = cursor_.update(input, static_cast<int>(table.size()), field);
    const bool nothing_to_choose = table.empty() && input.pressed(menu_action::confirm);
    if (confirmed) {
        const std::string& path = table[cursor_.chosen].replay;
        if (path.empty()) return shell.notices.add("This score has no replay.");
        return watch_replay(shell, [&] { return Replay::open(path); });
    }
    if (nothing_to_choose || wants_out(input) || Page::clicked(input, back_row, field)) {
        shell.screens.close();
    }
}

void ScoresScreen::draw(Canvas& canvas, const Shell& shell) const {
    const Info& info = shell.game().info;
    const std::string& mode = modes_[mode_];
    const auto table = shell.scores().table(mode);
    Page page{canvas, info.accent};
    page.panel(2, 20);
    page.heading(4, "High scores");
    const Text name{info.title, mode.empty() ? "" : ", ", mode};
    page.centred(mode_row, modes_.size() > 1 ? Text{"< ", name.view(), " >"} : name);
    draw_score_table(page, cursor_.first_row, table, cursor_.chosen);
    page.centred(back_row,
                 table.empty() ? "No scores yet   Esc goes back"
                               : "Enter watches the replay   Esc goes back",
                 style::quiet);
}

} // namespace tama
