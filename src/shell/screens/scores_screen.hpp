#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tama {

/// The best score in any mode.
std::int64_t best_of_all(const Scores& scores);

/// The chosen game's top ten in each mode.
class ScoresScreen final : public Screen {
public:
    /// It opens on `mode`, if that has a table, with the entry at `chosen` picked out.
    explicit ScoresScreen(Shell& shell, const std::optional<std::string>& mode = {},
                          int chosen = 0);

    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;

private:
    void show(const Shell& shell, int mode);

    std::vector<std::string> modes_;
    std::string title_; ///< of the table on show
    int mode_ = 0;
    int chosen_ = 0;
};

} // namespace tama
