#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tama {

/// The result of a run, with the top ten and, for a new entry in it, the player's initials.
class GameOverScreen {
public:
    static constexpr bool overlay = true;

    /// `entry` is the id of the run's place in the table of `mode`.
    GameOverScreen(const Shell& shell, std::optional<std::string> mode,
                   std::optional<std::string> entry);

    void update(Tick& tick, Screens& screens);
    void draw(Canvas& canvas, const Shell* shell) const;

private:
    void edit_initials(const Input& input, Shell& shell);
    void draw_initials(Page& page) const;

    std::optional<std::string> mode_;
    std::optional<std::string> entry_;
    std::vector<std::string_view> labels_;
    std::string initials_;
    int letter_ = 0;
    bool editing_;
    int age_ = 0;
    Cursor cursor_;
};

} // namespace tama
