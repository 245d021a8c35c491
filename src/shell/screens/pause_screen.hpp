#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

namespace tama {

class PauseScreen {
public:
    static constexpr bool overlay = true;

    void update(Tick& tick, Screens& screens);
    void draw(Canvas& canvas, const Shell* shell) const;

private:
    Cursor cursor_{.first_row = 9};
};

} // namespace tama
