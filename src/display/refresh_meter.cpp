#include "display/refresh_meter.hpp"

#include "base/sorting.hpp"

#include <tama/math.hpp>

#include <cmath>
#include <span>

namespace tama {

RefreshMeter::Reading RefreshMeter::read() const {
    auto copy = gaps_;
    const std::span gaps{copy.data(), min(count_, copy.size())};
    if (gaps.empty()) return {};
    heap_sort(gaps);
    const auto seconds = [](Nanoseconds time) {
        return std::chrono::duration<double>(time).count();
    };
    const double usual = seconds(gaps[gaps.size() / 2]);
    constexpr int most_refreshes = 6; // faster than 360 Hz, presenting is not waiting at all
    if (usual * ticks_per_second * (most_refreshes + 1) < 1) return {};

    // A slow frame misses refreshes, so each gap counts for as many as it spans.
    double refreshes = 0;
    double elapsed = 0;
    std::size_t whole_gaps = 0;
    for (const Nanoseconds gap : gaps) {
        const double spanned = seconds(gap) / usual;
        refreshes += std::round(spanned);
        whole_gaps += std::abs(spanned - std::round(spanned)) < 0.2 ? 1 : 0;
        elapsed += seconds(gap);
    }
    return {refreshes / elapsed, 4 * whole_gaps >= 3 * gaps.size()};
}

std::optional<Nanoseconds> RefreshMeter::fast_period() const {
    const auto [rate, even] = read();
    if (!even || rate < 1.01 * ticks_per_second) return std::nullopt;
    return Nanoseconds{std::llround(1e9 / rate)};
}

std::optional<int> RefreshMeter::refreshes_per_tick() const {
    const double ratio = read().rate / ticks_per_second;
    const double whole = std::round(ratio);
    if (whole < 1 || std::abs(ratio / whole - 1) > 0.01) return std::nullopt;
    return static_cast<int>(whole);
}

} // namespace tama
