#pragma once

#include "shell/player_files/scores.hpp"

#include <tama/run.hpp>

#include <optional>
#include <string>

namespace tama {

/// The score table that a run belongs to, such as "hard" or "easy practice 2". One that was begun
/// before the game had some `choice` keeps its name, and takes the runs with that at its default.
/// None for a game without score and end, or a run on the player's own content.
std::optional<std::string> score_mode(const Run& run, const Scores& scores);

/// What to call a table for players.
std::string mode_title(const GameType& game, const std::string& mode);

} // namespace tama
