#pragma once

#include <tama/action.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tama {

/// Which of the library's screens lies over the game.
enum class Overlay : std::uint8_t { none, title, pause, game_over, other };

namespace detail {

/// What the shell and `Canvas::tick_fraction` tell each other.
struct Glide {
    float fraction = 1;
    bool asked = false; ///< by this frame's drawing, so frames between ticks are worth their cost
};

} // namespace detail

/// What `draw` may know about where the game runs. `update` never sees it, so replays hold.
struct Host {
    float frame_rate = 60;       ///< measured over the last 120 frames, refreshed every 60
    std::int64_t best_score = 0; ///< the player's record in this mode
    bool screen_shake = true;    ///< false if the player has switched shaking off
    bool key_releases = true;    ///< false in a terminal where each `Fallback` applies

    /// Of each action in turn, for one player after another.
    std::array<std::string_view, std::size_t{max_players} * max_actions> key_labels{
        "Left", "Right", "Up", "Down", "Z", "X", "V"};

    bool flashes = true; ///< false if the player wants them reduced
    bool touch = false;  ///< the player uses a finger, and has no keys
    Overlay overlay = Overlay::none;

    /// How strong to draw a flash that was meant to have this strength.
    float flash(float strength) const { return flashes ? strength : strength / 4; }

    detail::Glide* glide = nullptr; ///< none where each tick is drawn once

    /// A player's first key for an action, as the keyboard labels it. Players count from 0.
    std::string_view key_label(Action action, int player = 0) const {
        if (player < 0 || player >= max_players) return "?";
        return key_labels[static_cast<std::size_t>(player) * max_actions +
                          static_cast<std::size_t>(action)];
    }
};

} // namespace tama
