#pragma once

#include "display/live_input.hpp"

namespace tama {

/// The shell's own actions, besides the directions and `click`.
namespace menu_action {
inline constexpr Action confirm = Action::fire; ///< Enter, Z, Space, pad A
inline constexpr Action back = Action::bomb;    ///< pad B, the right mouse button
inline constexpr Action escape = own_action(0); ///< Esc
inline constexpr Action start = own_action(1);  ///< a pad's Start
inline constexpr Action rewind = own_action(2); ///< Backspace, a pad's Back
} // namespace menu_action

/// The keys of the shell's screens. They cannot be rebound, so no setting can lock a player out.
Controls menu_controls();

/// A game's controls with Enter and a pad's Start as `fire`, for its own title.
Controls title_controls(Controls game);

/// Lets a held direction be pressed again and again, as in any list.
class DirectionRepeat {
public:
    InputFrame operator()(InputFrame frame);

private:
    int held_ticks_ = 0;
};

/// Whether the player asked to close this screen.
inline bool wants_out(const Input& input) {
    return input.pressed(menu_action::escape) || input.pressed(menu_action::back);
}

} // namespace tama
