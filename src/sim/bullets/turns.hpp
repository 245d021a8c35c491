// A turn leaves a bullet's heading as it is until the next tick, so it can be started a little
// after its script has asked for it. Many in a row take far less time than each alone, above all if
// aimed.
#pragma once

#include "sim/bullets/document.hpp"
#include "sim/bullets/kernels.hpp"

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
        if (basis == Basis::aim) aimed_[aims_++] = slot.index;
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

    [[gnu::noinline]] void start_all();

    Pool& pool_;
    const Vec2d& target_;
    // Left unwritten, as most ticks use few or none.
    std::array<Turn, max_aims> turns_;
    std::array<std::uint32_t, max_aims> aimed_; ///< the slots of those that aim
    Turn* end_ = turns_.data();
    std::size_t aims_ = 0;
};

} // namespace tama::bullet_engine
