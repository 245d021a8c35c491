#pragma once

#include "support/process.hpp"

namespace tama::test {

/// An X server of its own (Xvfb, 1280 by 1024) for as long as it lives.
class VirtualScreen {
public:
    VirtualScreen();
    VirtualScreen(const VirtualScreen&) = delete;
    VirtualScreen& operator=(const VirtualScreen&) = delete;
    ~VirtualScreen();

    /// Such as ":1".
    const std::string& name() const { return name_; }

    /// "DISPLAY=:1", for a `Process`.
    std::string variable() const { return "DISPLAY=" + name_; }

    /// Runs xdotool, and returns what it prints.
    std::string xdotool(Arguments arguments) const;

    /// Waits for a window whose title matches, gives it the focus, and returns its id.
    std::string focus_window(const std::string& title) const;

private:
    Process server_;
    std::string name_;
};

} // namespace tama::test
