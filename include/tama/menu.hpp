// For a program with several games: a menu of its own that starts them in the same window.
#pragma once

#include <tama/demo.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace tama {

/// What a menu may ask for. The menu carries on when the player leaves what it opened.
class Launcher {
public:
    virtual ~Launcher() = default;

    virtual void play(const GameType& game) = 0;
    virtual void show_scores(const GameType& game) = 0;
    virtual void show_settings(const GameType& game) = 0;
    virtual void quit() = 0;

    /// The player's record over all of a game's modes. It reads a file, so keep the answer.
    virtual std::int64_t best_score(const GameType& game) = 0;

    /// `Info::help` with the player's own keys filled in.
    virtual std::string help(const GameType& game) = 0;
};

/// What a menu is shown on.
struct MenuDisplay {
    bool terminal = false;
    bool touch = false;   ///< the player uses a finger
    bool upright = false; ///< it is higher than it is wide
};

class Menu {
public:
    virtual ~Menu() = default;

    /// Called once while the display opens, on another thread: the place to start demos.
    virtual void load() {}

    /// The menu has come into view, at the start or again; scores and keys may have changed.
    virtual void shown(Launcher& launcher) = 0;

    /// Called before each update. A menu that arranges itself to suit may give another field.
    virtual std::optional<Vec2> lay_out(MenuDisplay /*display*/) { return std::nullopt; }

    /// Directions repeat while held, and `fire` is Enter too. Esc quits by itself.
    virtual void update(Tick& tick, Launcher& launcher) = 0;

    virtual void draw(Canvas& canvas) const = 0;
};

/// Shows a menu on the display that the command line asks for, and returns the exit status.
/// `info` gives it a title and a field, and `--help` its tagline and help.
int run_menu(Menu& menu, const Info& info, int argc, const char* const* argv);

} // namespace tama
