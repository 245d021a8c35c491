#pragma once

#include "shell/shell.hpp"

#include <tama/menu.hpp>

namespace tama {

/// Holds a program's own `Menu` at the bottom of the stack.
class MenuScreen final : public Screen {
public:
    MenuScreen(Menu& menu, const Info& info) : menu_(menu), info_(info), field_(info.field) {}

    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& /*shell*/) const override { menu_.draw(canvas); }
    void shown(Shell& shell) override;
    bool is_panel() const override { return false; }
    bool moving() const override { return true; }
    Overlay overlay() const override { return Overlay::title; } // its games only play for show
    const Info* stage() const override { return &info_; }

private:
    void lay_out(const Shell& shell);

    Menu& menu_;
    Info info_;
    Vec2 field_; ///< unless the menu asks for another
};

} // namespace tama
