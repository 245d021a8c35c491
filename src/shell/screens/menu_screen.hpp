#pragma once

#include "shell/shell.hpp"

#include <tama/menu.hpp>

namespace tama {

/// Holds a program's own `Menu` at the bottom of the stack.
class MenuScreen {
public:
    explicit MenuScreen(Menu& menu) : menu_(&menu) {}

    void update(Tick& tick, Screens& screens);
    void draw(Canvas& canvas) const { menu_->draw(canvas); }

private:
    Menu* menu_;
    std::int64_t last_tick_ = -1;
};

/// Closes the game's screens: back to the menu, or out of the program if there is none.
void leave_game(Screens& screens);

} // namespace tama
