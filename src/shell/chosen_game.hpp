// What the player's settings mean for one game.
#pragma once

#include "display/display.hpp"
#include "shell/player_files/settings.hpp"
#include "sim/input/controls.hpp"

#include <tama/info.hpp>

#include <string>

namespace tama {

/// The game's controls, changed as the player has chosen.
Controls chosen_controls(const Info& game, Settings& settings);

/// What a key is called on the player's keyboard.
std::string local_key_name(const Display& display, Key key);

/// The name of an action's first key, its first pad button, or its button on a touch screen.
std::string action_label(const Controls& controls, Action action, const Display& display, bool pad,
                         int player = 0);

/// `Info::help` with each `{action}` replaced by its label.
std::string filled_help(const Info& game, const Controls& controls, const Display& display,
                        bool pad);

} // namespace tama
