#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

namespace tama {

/// Volumes and switches. Each change takes effect, and is saved, at once.
class SettingsScreen {
public:
    static constexpr bool overlay = true;

    void update(Tick& tick, Screens& screens);
    void draw(Canvas& canvas, const Shell* shell) const;

private:
    Cursor cursor_{.first_row = 8};
};

} // namespace tama
