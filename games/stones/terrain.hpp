// Wind and obstacles, and the campaign's stone, which feels them.
#pragma once

#include "actors.hpp"

#include <span>

namespace stones {

/// How hard the air pushes a stone to the right, in metres a second squared.
struct Wind {
    double steady = 0;
    double gusts = 0; ///< it swings by this much either way, once in eight seconds

    double at(double seconds) const { return steady + gusts * tama::sin_degrees(45 * seconds); }
    bool blows() const { return steady != 0 || gusts != 0; }
};

struct Obstacle {
    /// A wall is a box that stones bounce off. A tree's crown is a disc that swallows them, and a
    /// balloon one that throws them back.
    enum class Kind : std::uint8_t { wall, tree, balloon };

    Kind kind = Kind::wall;
    Vec2d center;
    Vec2d reach; ///< half its width and height
};

/// `obstacles` must outlive the stone and its copies.
Actor wild_stone(Body start, std::span<const Obstacle> obstacles, int bounces = 0);

} // namespace stones
