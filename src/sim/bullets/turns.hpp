// A script that only steers never reads its bullet's heading, so its aimed turns can be started a
// little later. Several aims at once take far less time than each alone.
#pragma once

#include "sim/bullets/pool.hpp"

namespace tama::bullet_engine {

class Runner;

class AimedTurns {
public:
    bool empty() const { return count_ == 0; }
    bool full() const { return count_ == capacity; }

    /// Whether the bullet that is waking has a turn here, which must start before any other.
    bool hold(Slot slot) const { return last_ == slot.index; }

    /// `angle` is measured from the target.
    void add(Slot slot, double angle, std::int64_t ticks) {
        last_ = slot.index;
        turns_[count_++] = {slot.index, angle, ticks};
    }

    /// Starts them all, in order, and forgets them.
    [[gnu::noinline]] void start(Runner& runner);

private:
    struct Turn {
        std::uint32_t slot;
        double angle;
        std::int64_t ticks;
    };

    static constexpr std::size_t capacity = 32;
    static constexpr std::uint32_t no_slot = 0xffffffff;

    std::array<Turn, capacity> turns_;
    std::size_t count_ = 0;
    std::uint32_t last_ = no_slot;
};

} // namespace tama::bullet_engine
