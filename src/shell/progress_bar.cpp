#include "shell/progress_bar.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace tama {

ProgressBar::ProgressBar(bool wanted, std::optional<std::int64_t> total)
    : visible_(wanted && ::isatty(STDERR_FILENO) != 0), total_(total) {}

ProgressBar::~ProgressBar() {
    if (visible_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(std::int64_t tick) {
    if (!visible_) return;
    const auto now = std::chrono::steady_clock::now();
    if (now < next_) return;
    next_ = now + std::chrono::milliseconds{100};
    if (!total_) return fmt::print(stderr, "\rWriting the GIF: tick {}", tick);
    constexpr int width = 25;
    const std::int64_t percent = tick * 100 / *total_;
    fmt::print(stderr, "\rWriting the GIF [{:<{}}] {:3}%", std::string(percent * width / 100, '#'),
               width, percent);
}

} // namespace tama
