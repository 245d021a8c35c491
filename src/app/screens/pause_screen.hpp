#pragma once

#include "app/screens/page.hpp"
#include "app/shell.hpp"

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
