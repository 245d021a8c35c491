#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

namespace tama {

class PauseScreen final : public Screen {
public:
    PauseScreen();

    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;

private:
    Buttons buttons_{9};
};

} // namespace tama
