#pragma once

#include "display/event.hpp"
#include "graphics/surface.hpp"

#include <tama/info.hpp>

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace tama {

class DrawList;

/// A place where people see and steer a game: a window or a terminal.
class Display {
public:
    Display() = default;
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    virtual ~Display() = default;

    /// Appends what has happened since the last call, without waiting.
    virtual void poll(std::vector<Event>& events) = 0;

    /// Sleeps until something happens or `longest` has passed.
    virtual void wait(std::chrono::milliseconds longest) = 0;

    /// What to draw this game on now. While that is empty (a minimised window, or a terminal that
    /// is too small and says so), nothing is presented and play waits.
    virtual Surface surface(const Info& game) = 0;

    /// Shows a picture drawn on the latest `surface`. False if it was dropped, as on a slow link.
    virtual bool present(const DrawList& picture) = 0;

    /// Whether `present` is meant to wait for the screen's refresh. The pacer measures if it does.
    virtual bool synchronised() const { return false; }

    /// False where keys arrive as `KeyTap`.
    virtual bool reports_key_releases() const { return true; }

    /// What the player's keyboard layout prints on a key; empty for the US name.
    virtual std::string key_label(Key /*key*/) const { return {}; }

    virtual void set_title(std::string_view /*title*/) {}
    virtual void set_full_screen(bool /*on*/) {}

    /// Whether a game or a replay is running, and not a menu.
    virtual void set_playing(bool /*playing*/) {}

    /// The renderer, for statistics.
    virtual std::string description() const = 0;
};

} // namespace tama
