#pragma once

#include <tama/detail/scratch.hpp>
#include <tama/tiles.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tama {

/// The shortest way from every tile to the nearest of some goals, for any number of chasers.
/// Ways run in eight directions, and cut no wall's corner.
class FlowField {
public:
    /// Finds the ways anew. None is longer than `range`, which keeps this cheap on a large map.
    void lead_to(std::span<const Vec2> goals, const Tiles& tiles, const Codes& walls,
                 float range = 1e30F);
    void lead_to(Vec2 goal, const Tiles& tiles, const Codes& walls, float range = 1e30F) {
        lead_to({&goal, 1}, tiles, walls, range);
    }

    /// Where to head for: the middle of the next tile, or in a goal's tile the goal. From a wall it
    /// leads to an open tile beside it. Nothing if there is no way.
    std::optional<Vec2> next(Vec2 from) const;

    /// Toward `next`, of length 1; zero at a goal, or if there is no way.
    Vec2 direction(Vec2 from) const { return (next(from).value_or(from) - from).with_length(1); }

    /// The length of the way from this point's tile to a goal's, in field units.
    std::optional<float> distance(Vec2 from) const;

private:
    struct Goal {
        Vec2 at;
        std::uint32_t place;  ///< in `costs_`
        std::uint32_t number; ///< of two that are equally near, the first counts
    };

    std::optional<std::size_t> place_of(Vec2 point) const;

    Tiles layout_; ///< the size and sides of the tiles, without their codes
    Cells area_;   ///< the cells in range, with a rim of walls
    std::vector<std::uint32_t> costs_;
    std::vector<Goal> goals_; ///< by place and number
    detail::Scratch<std::uint32_t> queues_;
};

} // namespace tama
