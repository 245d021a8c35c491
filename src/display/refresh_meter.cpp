#include "display/refresh_meter.hpp"

#include <tama/math.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace tama {

std::optional<int> RefreshMeter::refreshes_per_tick() const {
    auto copy = gaps_;
    const std::span gaps{copy.data(), min(count_, copy.size())};
    if (gaps.empty()) return std::nullopt;
    std::ranges::sort(gaps);
    const auto seconds = [](Nanoseconds time) {
        return std::chrono::duration<double>(time).count();
    };
    const double usual = seconds(gaps[gaps.size() / 2]);
    constexpr int most_refreshes = 6; // faster than 360 Hz, presenting is not waiting at all
    if (usual * ticks_per_second * (most_refreshes + 1) < 1) return std::nullopt;

    // A slow frame misses refreshes, so each gap counts for as many as it spans.
    double refreshes = 0;
    double elapsed = 0;
    for (const Nanoseconds gap : gaps) {
        refreshes += std::round(seconds(gap) / usual);
        elapsed += seconds(gap);
    }
    const double ratio = refreshes / elapsed / ticks_per_second;
    const double whole = std::round(ratio);
    if (whole < 1 || std::abs(ratio / whole - 1) > 0.01) return std::nullopt;
    return static_cast<int>(whole);
}

} // namespace tama
