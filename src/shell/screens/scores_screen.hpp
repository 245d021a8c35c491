#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tama {

/// The best score in any mode.
std::int64_t best_of_all(const Scores& scores);

/// Ten rows of a score table, with the entry at `marked` (or -1) picked out.
void draw_score_table(Page& page, int first_row, std::span<const ScoreEntry> table, int marked);

/// The chosen game's top ten in each mode.
class ScoresScreen final : public Screen {
public:
    /// It opens on `mode`, if that has a table.
    explicit ScoresScreen(Shell& shell, const std::optional<std::string>& mode = {});

    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;

private:
    std::vector<std::string> modes_;
    int mode_ = 0;
    Cursor cursor_{.first_row = 8};
};

} // namespace tama
