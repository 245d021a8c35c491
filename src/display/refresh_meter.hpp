#pragma once

#include "platform/clock.hpp"

#include <array>
#include <cstddef>
#include <optional>

namespace tama {

/// Measures a screen's refresh from the gaps between frames. What drivers report is rounded to
/// whole hertz, or is 0, and says nothing about whether presenting really waits.
class RefreshMeter {
public:
    void add(Nanoseconds gap) { gaps_[count_++ % gaps_.size()] = gap; }
    void clear() { count_ = 0; }

    /// True every 40 frames: enough to see through 2 ms of jitter, and too few for a screen that is
    /// 1% off to drift by half a tick.
    bool has_verdict() const { return count_ > 0 && count_ % 40 == 0; }

    /// Refreshes to a tick, if the rate is within 1% of a multiple of 60 Hz.
    std::optional<int> refreshes_per_tick() const;

private:
    std::array<Nanoseconds, 240> gaps_{};
    std::size_t count_ = 0;
};

} // namespace tama
