#pragma once

#include "platform/clock.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace tama {

/// Counts times in buckets of 10 µs, so that an hour's percentiles take no more memory than a
/// second's. Times past 250 ms count as the longest.
class TimeHistogram {
public:
    void add(Nanoseconds time);

    /// Milliseconds below which this `fraction` (0 to 1) of the times lie.
    double percentile(double fraction) const;

private:
    std::vector<std::uint32_t> buckets_ = std::vector<std::uint32_t>(25'001);
    std::int64_t count_ = 0;
    Nanoseconds longest_{};
};

/// Statistics of the frames shown, for games, the F3 overlay and `--stats`.
class FrameMeter {
public:
    static constexpr int window = 120;

    struct Frame {
        Nanoseconds start{};
        Nanoseconds work{}; ///< updating, drawing and presenting
        int ticks = 1;
        bool shown = true;
    };

    void add(const Frame& frame);

    /// The time until the next frame does not count, as nothing was meant to move in it.
    void interrupt() { running_ = false; }

    /// Frames shown a second over the last 120 frames, refreshed every 60.
    float frame_rate() const { return frame_rate_; }

    /// Ticks a second over all the time that counted.
    double tick_rate() const;

    /// Ticks whose picture was never shown.
    std::int64_t dropped() const { return dropped_; }
    std::int64_t frames() const { return frames_; }
    const TimeHistogram& gaps() const { return gaps_; }
    const TimeHistogram& work() const { return work_; }

    /// The work of the frame `age` frames ago, for an age below `window`.
    Nanoseconds recent_work(int age) const;

private:
    struct Recent {
        Nanoseconds gap{};
        Nanoseconds work{};
        bool shown = false;
    };

    std::array<Recent, window> recent_{};
    TimeHistogram gaps_;
    TimeHistogram work_;
    Nanoseconds last_start_{};
    Nanoseconds elapsed_{};
    std::int64_t frames_ = 0;
    std::int64_t ticks_ = 0;
    std::int64_t dropped_ = 0;
    float frame_rate_ = 60;
    bool running_ = false;
};

} // namespace tama
