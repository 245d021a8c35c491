// A turn leaves a bullet's heading as it is until the next tick, so it can be started a little
// after its script has asked for it. Many in a row take far less time than each alone, above all if
// aimed.
#pragma once

#include "sim/bullets/document.hpp"
#include "sim/bullets/pool.hpp"

namespace tama::bullet_engine {

class Turns {
public:
    Turns(Pool& pool, const Vec2d& target) : pool_(pool), target_(target) {}
    Turns(const Turns&) = delete;
    Turns& operator=(const Turns&) = delete;
    ~Turns() = default;

    void add(Slot slot, Basis basis, double angle, std::int64_t ticks) {
        Turn* const turn = end_++;
        *turn = {slot.index, basis, angle, ticks};
        if (basis == Basis::aim) aimed_[aims_++] = turn;
        if (turn == &turns_.back()) [[unlikely]]
            start_all();
    }

    /// Starts them, in order, and forgets them. It must come before their bullets move.
    void start() {
        if (end_ != turns_.data()) start_all();
    }

private:
    struct Turn {
        std::uint32_t slot;
        Basis basis;
        double angle;
        std::int64_t ticks;
    };

    static constexpr std::size_t capacity = 64;

    [[gnu::noinline]] void start_all();
    void aim();

    Pool& pool_;
    const Vec2d& target_;
    Turn* end_ = turns_.data();
    std::size_t aims_ = 0;
    // Left unwritten, as most ticks use few or none.
    std::array<Turn, capacity> turns_;
    std::array<Turn*, capacity> aimed_;
};

/// The headings of the `target` from several places, which it overwrites. Each is in [0, 360).
void aim_from(std::span<Vec2d> places, Vec2d target, double* headings);

} // namespace tama::bullet_engine
