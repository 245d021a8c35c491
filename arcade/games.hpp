#pragma once

#include <breakout/breakout.hpp>
#include <danmaku/danmaku.hpp>
#include <pattern_viewer/pattern_viewer.hpp>
#include <squash/squash.hpp>
#include <stones/stones.hpp>
#include <tennis/tennis.hpp>

#include <array>

namespace arcade {

/// In the menu's order.
inline constexpr std::array games{
    &tama::game_type<danmaku::Game>, &tama::game_type<breakout::Game>,
    &tama::game_type<tennis::Game>,  &tama::game_type<stones::Game>,
    &tama::game_type<squash::Game>,
};

/// All that a replay may be of.
inline constexpr auto recordable = [] {
    std::array<const tama::GameType*, games.size() + 1> all{&tama::game_type<pattern_viewer::Game>};
    for (std::size_t index = 0; index < games.size(); ++index) all[index + 1] = games[index];
    return all;
}();

/// The game with this name, or null.
inline const tama::GameType* game_named(std::string_view name) {
    for (const tama::GameType* game : games) {
        if (game->info.name == name) return game;
    }
    return nullptr;
}

} // namespace arcade
