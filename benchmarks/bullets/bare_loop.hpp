// The least that plain bullets can cost: one vector loop that culls, moves, sweeps and compacts.
#pragma once

#include <tama/bullets.hpp>

#include <vector>

namespace tama::bench {

struct BareBullets {
    explicit BareBullets(std::size_t capacity);

    void add(Vec2 at, Vec2 velocity);

    /// The probe stands still, and its radii include the bullets'.
    Contact update(Rect bounds, const Probe& probe);

    std::size_t size = 0;
    std::vector<float> x, y, velocity_x, velocity_y;
    std::vector<float> ungrazed; ///< 1 until the bullet has grazed, then 0
};

} // namespace tama::bench
