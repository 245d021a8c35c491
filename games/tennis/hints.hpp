#pragma once

#include "tally.hpp"

#include <tama/host.hpp>
#include <tama/text.hpp>

namespace tennis {

/// How the first player moves, with what they have at hand.
inline tama::Text how_to_move(const tama::Host& host) {
    using enum tama::Action;
    if (host.touch) return tama::Text{"Drag to move"};
    const tama::Text keys{host.key_label(left), " and ", host.key_label(right)};
    if (host.key_releases) return tama::Text{keys.view(), " or the mouse: move"};
    return tama::Text{keys.view(), " move; ", host.key_label(down), " stops"};
}

inline tama::Text how_to_join(const tama::Host& host) {
    using enum tama::Action;
    if (host.touch) return tama::Text{"Player 2, press a button on a pad"};
    const tama::Text keys{host.key_label(left, away), " and ", host.key_label(right, away)};
    return tama::Text{"Player 2, press a key or use a pad\n", keys, ": move   ",
                      host.key_label(fire, away), ": swing"};
}

} // namespace tennis
