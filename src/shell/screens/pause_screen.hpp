#pragma once

#include "shell/screens/buttons.hpp"
#include "shell/shell.hpp"

#include <optional>

namespace tama {

class PauseScreen final : public Screen {
public:
    void shown(Shell& shell) override;
    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;
    Overlay overlay() const override { return Overlay::pause; }

private:
    void add_ending(std::string_view label, void (*end)(Shell&));

    Buttons buttons_;
    std::optional<Buttons> answers_; ///< while it asks whether to end the run
    Nanoseconds asked_at_{};
};

} // namespace tama
