#pragma once

#include "level.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace breakout {

/// The nearest thing in a ball's way.
struct Obstacle {
    enum class Kind : std::uint8_t { none, edge, paddle, solid, breakable };

    Kind kind = Kind::none;
    tama::Hit hit{};
    int cell = 0; ///< if it is a brick

    void keep_nearer(const Obstacle& other) {
        if (kind == Kind::none || other.hit.time < hit.time) *this = other;
    }
};

/// What is left of a level: one bit for each brick that can still be broken.
class Wall {
public:
    /// The first of `levels`, with room for the largest.
    explicit Wall(std::span<const Level> levels);

    /// Sets up all the bricks of a level, which must outlive the wall.
    void build(const Level& level);

    const Level& level() const { return *level_; }

    /// How many bricks are left to break.
    int left() const { return left_; }

    bool is_breakable(int cell) const { return (bits_[cell / 64] >> (cell % 64) & 1) != 0; }
    bool is_solid(int cell) const { return level_->code(cell) == solid_brick; }
    bool has_brick(int cell) const { return is_breakable(cell) || is_solid(cell); }

    void remove(int cell);

    enum class Bricks : bool { all, solid_only };

    /// The first brick or edge of the field that a moving disc meets.
    Obstacle first_obstacle(tama::Disc disc, Vec2 move, Bricks counted = Bricks::all) const;

    /// Calls `visit(cell, hit)` for each brick in the way of a moving disc. Only cells near the
    /// move are tested, so a large level costs little more than a small one.
    template <class Visit>
    void sweep(tama::Disc disc, Vec2 move, Visit visit) const {
        const auto [first, last] = cells_near(disc, move);
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                const int cell = row * level_->grid.columns + column;
                if (!has_brick(cell)) continue;
                if (const auto hit = tama::sweep(disc, move, level_->box(cell))) visit(cell, *hit);
            }
        }
    }

    std::span<const std::uint64_t> bits() const { return bits_; }

private:
    struct Block {
        tama::Vec2i first;
        tama::Vec2i last;
    };

    Block cells_near(tama::Disc disc, Vec2 move) const;

    tama::Handle<Level> level_;
    std::vector<std::uint64_t> bits_;
    int left_ = 0;
};

} // namespace breakout
