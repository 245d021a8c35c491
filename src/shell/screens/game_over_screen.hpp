#pragma once

#include "shell/screens/buttons.hpp"
#include "shell/screens/highlights.hpp"
#include "shell/shell.hpp"

#include <optional>
#include <string>

namespace tama {

/// The run that has ended: its score against the record, and its best moments.
class GameOverScreen final : public Screen {
public:
    /// For the session that was concluded. `mode` names its table, if it has one.
    GameOverScreen(const Shell& shell, std::optional<std::string> mode);

    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;
    Focus focus() const override { return deaf() ? Focus::viewer : Focus::menu; }
    Overlay overlay() const override { return deaf() ? Overlay::none : Overlay::game_over; }
    bool moving() const override { return deaf() || highlights_; }

private:
    /// The player is still pressing keys when a game ends; those must not answer this screen.
    static constexpr int deaf_ticks = 40;

    bool deaf() const { return age_ < deaf_ticks; }
    Choices places(Medium medium) const;
    Text verdict(const Shell& shell) const;

    std::optional<std::string> mode_;
    std::optional<std::string> entry_;
    std::string heading_;
    std::string mode_title_;
    std::int64_t record_ = 0; ///< before this run
    int rank_ = 0;            ///< of the entry, from 1
    bool only_entry_ = false; ///< of its table
    int age_ = 0;
    std::optional<Highlights> highlights_;
    Buttons buttons_;
};

} // namespace tama
