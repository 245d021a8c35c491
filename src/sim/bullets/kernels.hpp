// The pool's vector loops. Each gives the same bits on every SIMD target.
#pragma once

#include "sim/bullets/pool.hpp"

#include <span>

namespace tama::bullet_engine {

/// How many blocks one call of `select` covers.
inline constexpr std::size_t stretch_blocks = 128;

inline constexpr std::size_t max_squeezed_columns = 8;

/// Past this, the pool's columns fall out of all caches between ticks.
inline constexpr std::uint32_t cached_slots = 200'000;

/// How many bullets one call of `aim` takes.
inline constexpr std::size_t max_aims = 64;

/// Which bullets to select.
struct Sieve {
    enum class Kind : std::uint8_t {
        due,      ///< within the bounds, and its script goes on in this tick
        scripted, ///< it has a script, or had when it died
        alive,
        style, ///< alive and of `style`
        near,  ///< alive, and may have been within `reach` of `center` during its last move
    };

    Kind kind = Kind::due;
    StyleIndex style = 0;
    Vec2 center{};
    float reach = 0;
};

using Selection = std::array<std::uint32_t, (stretch_blocks + 1) * block_size>;

/// The loops for one SIMD target.
struct Kernels {
    /// Works out the velocities in a range of blocks.
    void (*steer)(Pool& pool, std::size_t first_block, std::size_t end_block);

    /// Steers, then moves the slots before `pool.moved`. A bullet that starts outside the bounds is
    /// removed instead, so that its last move could still be tested for a hit.
    void (*advance)(Pool& pool, std::size_t first_block, std::size_t end_block);

    /// The same for all blocks, if they are steady and have no newborns.
    void (*coast)(Pool& pool);

    /// Closes up `count` blocks of `columns` columns each, leaving out the slots that `motion` has
    /// as vacant. The rest of the last block becomes zeros.
    void (*squeeze)(std::uint32_t* blocks, std::size_t columns, const MotionBlock* motion,
                    std::size_t count);

    /// Lists the slots that pass in one stretch, and says how many.
    std::size_t (*select)(const Pool& pool, const Sieve& sieve, std::size_t first_block,
                          std::uint32_t* out);

    /// The first tick after this one in which a script of one stretch goes on.
    Time (*next_wake)(const Pool& pool, std::size_t first_block);

    /// The heading of `target` from each slot, in [0, 360). `headings` has room for `max_aims`.
    void (*aim)(const Pool& pool, std::span<const std::uint32_t> slots, Vec2d target,
                double* headings);
};

/// Calls `visit` with each slot that passes, in order. It may add and remove bullets.
template <class Visit>
void for_each_slot(const Pool& pool, const Sieve& sieve, const Visit& visit) {
    Selection selection;
    const std::size_t blocks = pool.blocks();
    for (std::size_t first = 0; first < blocks; first += stretch_blocks) {
        const std::size_t count = pool.kernels->select(pool, sieve, first, selection.data());
        for (std::size_t index = 0; index < count; ++index) visit(Slot{selection[index]});
    }
}

} // namespace tama::bullet_engine
