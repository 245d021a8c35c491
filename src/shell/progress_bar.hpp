#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace tama {

/// One line on standard error while a GIF is being made, if that is a terminal. It is wiped at
/// the end of the scope.
class ProgressBar {
public:
    /// With no `total`, only the tick.
    ProgressBar(bool wanted, std::optional<std::int64_t> total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::int64_t tick);

private:
    bool visible_;
    std::optional<std::int64_t> total_;
    std::chrono::steady_clock::time_point next_{};
};

} // namespace tama
