// What the keys and the pointer do, and the words that say so.
#pragma once

#include "rules.hpp"

#include <tama/tama.hpp>

namespace squash {

/// The column that the player has just sent the paddle towards, if any.
inline std::optional<int> new_goal(const tama::Input& input, const Paddle& paddle) {
    if (input.pressed(tama::Action::down)) return paddle.x;
    if (input.pressed(tama::Action::left)) return 0;
    if (input.pressed(tama::Action::right)) return grid.x;
    if (input.pointer_moved) return static_cast<int>(input.pointer.x / tama::Canvas::cell_size.x);
    return {};
}

inline bool asks_to_serve(const tama::Input& input) {
    using enum tama::Action;
    return input.pressed(fire) || input.pressed(up) || input.pressed(click);
}

inline tama::Text how_to_run(const tama::Host& host) {
    using enum tama::Action;
    if (host.touch) return tama::Text{"Touch where the paddle should go"};
    return tama::Text{host.key_label(left), "/",     host.key_label(right), " or mouse: run   ",
                      host.key_label(down), ": stop"};
}

inline tama::Text how_to_serve(const tama::Host& host) {
    if (host.touch) return tama::Text{"Tap to serve"};
    return tama::Text{"Press ", host.key_label(tama::Action::fire), " or click to serve"};
}

} // namespace squash
