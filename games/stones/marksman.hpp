#pragma once

#include "stones.hpp"

namespace stones {

/// The bot's turn in the campaign. With no `tremor` its aim is true, and 1 is a person's.
void play_campaign(const Game& game, tama::Controller& controller, double tremor);

} // namespace stones
