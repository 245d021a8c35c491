#pragma once

#include <tama/action.hpp>
#include <tama/error.hpp>

#include <string>

namespace tama {

[[noreturn, gnu::cold]] inline void refuse_player(int player) {
    throw Error("there is no player " + std::to_string(player) + "; they count from 0 to 3");
}

/// `player`, if there is such a one. Counting them from 1, as scripts do, is an easy slip.
inline int checked_player(int player) {
    if (player < 0 || player >= max_players) refuse_player(player);
    return player;
}

} // namespace tama
