#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

namespace tama {

/// Volumes and switches. Each change takes effect, and is saved, at once.
class SettingsScreen final : public Screen {
public:
    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;

private:
    int chosen_ = 0;
    bool dragging_ = false; ///< the chosen row's slider
};

inline void show_settings(Shell& shell) { shell.screens.open<SettingsScreen>(); }

} // namespace tama
