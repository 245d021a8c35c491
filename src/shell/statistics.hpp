// Frame statistics as people see them.
#pragma once

#include "display/frame_meter.hpp"

#include <tama/canvas.hpp>

#include <string_view>

namespace tama {

/// The share of one core that the program has used since this was made.
class CpuShare {
public:
    double seconds() const;
    double per_cent() const;

private:
    std::chrono::steady_clock::time_point wall_start_ = std::chrono::steady_clock::now();
    Nanoseconds cpu_start_ = cpu_time();
};

/// For `--stats`, to standard error.
void print_statistics(const FrameMeter& meter, double tick_rate, std::int64_t ticks_lost,
                      const CpuShare& cpu, std::string_view renderer);

/// The F3 overlay.
void draw_statistics(Canvas& canvas, const FrameMeter& meter, std::size_t shapes,
                     std::string_view renderer);

} // namespace tama
