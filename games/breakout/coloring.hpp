#pragma once

#include "power.hpp"

#include <initializer_list>

namespace breakout {

inline constexpr tama::Color faint = tama::hex(0x8f9bd6); ///< of words that matter less

/// The paddle and the ball take on the colour of the power-ups that change them.
struct Coloring {
    tama::Color tint = tama::white;
    tama::Color light = tama::cyan; ///< of its glow and trail
};

/// The colours of the last of `powers` that is active.
inline Coloring coloring(const PerPower<int>& ticks_left, std::initializer_list<Power> powers) {
    Coloring chosen;
    for (const Power power : powers) {
        const tama::Color color = looks[power].color;
        if (ticks_left[power] > 0) chosen = {tama::mix(tama::white, color, 0.55F), color};
    }
    return chosen;
}

inline Coloring paddle_coloring(const PerPower<int>& ticks_left) {
    return coloring(ticks_left, {Power::narrow, Power::sticky});
}

inline Coloring ball_coloring(const PerPower<int>& ticks_left) {
    return coloring(ticks_left, {Power::slow, Power::fast, Power::pass_through});
}

} // namespace breakout
