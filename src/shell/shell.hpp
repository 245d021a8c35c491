#pragma once

#include "audio/device/mixer.hpp"
#include "display/display.hpp"
#include "shell/command_line.hpp"
#include "shell/inputs.hpp"
#include "shell/player_files/scores.hpp"
#include "shell/player_files/settings.hpp"
#include "shell/session.hpp"

#include <tama/scenes.hpp>

#include <memory>
#include <optional>
#include <string>

namespace tama {

class Shell;

/// The shell's screens are scenes like a game's own. Their `Tick` has the menu's input.
using Screens = Scenes<Shell*>;

/// What the screens around a run share: the devices, the player's files, and the game in hand.
class Shell {
public:
    Shell(Display& shown_on, const PlayOptions& given);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// Makes this the game whose controls, scores and field are in use.
    void choose(const GameType& type);
    const GameType& game() const { return game_; }

    /// Puts `settings.values` into effect, and saves them.
    void settings_changed();

    /// Works out the key labels again, after a change of bindings, layout or device.
    void refresh_labels();

    /// Finishes any session, and starts another with the chosen game. If that fails the player is
    /// told, and the result is false.
    bool start_session(const OptionValues& game_options);

    /// Shows a message for a few seconds, and prints it to standard error.
    void notify(const std::string& message);

    /// Passes on what the mixer and the player's files have to report.
    void collect_problems();

    Display& display;
    const PlayOptions& options;
    const PlayerFolders folders = PlayerFolders::from_environment();
    Settings settings{folders};
    std::optional<Scores> scores; ///< of the chosen game
    Mixer mixer;
    Host host;
    std::string help; ///< of the chosen game, with the player's keys

    LiveInput menu_input{menu_controls()};
    LiveInput title_input{title_controls(Controls{})};
    LiveInput game_input;
    Key pressed_key = Key::none; ///< in this tick, for screens that take any key
    bool using_pad = false;

    std::unique_ptr<Session> session;
    Screens screens{this};

    // Set by the top screen in each tick.
    bool moving = false;      ///< the picture changes without input, so the loop must not sleep
    bool playing = false;     ///< keys belong to a game, so menus make no sound
    bool interrupted = false; ///< the player has lost sight or hold of the game since the last tick

    std::string notice;
    int notice_ticks = 0;

private:
    void apply_settings();
    void record_as_last();

    GameType game_;
    std::array<std::string, max_actions> labels_;
    bool full_screen_ = false;
};

} // namespace tama
