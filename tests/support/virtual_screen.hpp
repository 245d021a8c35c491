#pragma once

#include "support/process.hpp"

#include <tama/color.hpp>

namespace tama::test {

/// An X server of its own (Xvfb, 1280 by 1024) for as long as it lives.
class VirtualScreen {
public:
    explicit VirtualScreen(int bits_a_pixel = 24);
    VirtualScreen(const VirtualScreen&) = delete;
    VirtualScreen& operator=(const VirtualScreen&) = delete;
    ~VirtualScreen();

    /// Such as ":1".
    const std::string& name() const { return name_; }

    /// "DISPLAY=:1", for a `Process`.
    std::string variable() const { return "DISPLAY=" + name_; }

    /// Runs xdotool, and returns what it prints.
    std::string xdotool(Arguments arguments) const;

    /// What the screen shows at a point of a window.
    Color pixel(const std::string& window, Vec2i at) const;

    /// Waits for a window whose title matches, gives it the focus, and returns its id.
    std::string focus_window(const std::string& title) const;

private:
    Process server_;
    std::string name_;
};

} // namespace tama::test
