#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

#include <optional>
#include <string>

namespace tama {

/// The result of a run, with the top ten and, for a new entry in it, the player's initials.
class GameOverScreen final : public Screen {
public:
    /// For the session that was concluded. `mode` names its table, if it has one.
    GameOverScreen(const Shell& shell, std::optional<std::string> mode);

    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;
    Focus focus() const override { return moving() ? Focus::viewer : Focus::menu; }
    bool moving() const override { return age_ < deaf_ticks; }

private:
    /// The player is still pressing keys when a game ends; those must not answer this screen.
    static constexpr int deaf_ticks = 40;

    void edit_initials(const ScreenTick& now, Shell& shell);
    void draw_initials(Page& page) const;

    std::optional<std::string> mode_;
    std::optional<std::string> entry_;
    std::string initials_;
    int letter_ = 0;
    bool editing_;
    int age_ = 0;
    Buttons buttons_;
};

} // namespace tama
