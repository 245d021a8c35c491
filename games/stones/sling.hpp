// The player's sling: a signal function from the input to an aim and a throw.
#pragma once

#include "actors.hpp"

#include <tama/input.hpp>

#include <optional>

namespace stones {

inline constexpr Vec2d sling_position{0, 2};

struct Aim {
    double angle = 45; ///< degrees above the horizon
    double speed = 14; ///< metres a second

    friend bool operator==(Aim, Aim) = default;

    /// The aim that throws with this velocity.
    static Aim along(Vec2d velocity);

    /// The aim whose stone passes `place` after `seconds`.
    static Aim reaching(Vec2d place, double seconds, Vec2d pull = gravity);

    /// The nearest aim that the sling can take.
    Aim limited() const;

    /// 0 for the weakest throw and 1 for the strongest.
    double power() const;

    /// A stone as it leaves the sling.
    Body launch() const;
};

/// The pointer while its button is down, in field units.
struct Drag {
    tama::Vec2 from;
    tama::Vec2 to;
    bool taut = false; ///< long enough to aim with; letting go of a slack drag throws nothing
};

/// The pull that gives this aim.
tama::Vec2 drag_for(Aim aim);

struct Sling {
    Aim aim;
    std::optional<Drag> drag;
    bool let_go = false; ///< in this tick
};

using Slinger = tama::signal::Behaviour<tama::Input, Sling, 160>;

Slinger slinger();

} // namespace stones
