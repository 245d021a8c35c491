#include "shell/content_watch.hpp"

#include <tama/math.hpp>

#include <sys/stat.h>

#include <utility>

namespace tama {

ContentWatch::ContentWatch(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) watched_.push_back({path, stamp_of(path)});
}

ContentWatch::Stamp ContentWatch::stamp_of(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {};
    // A folder's time changes with every editor's swap file, and a pipe's with every read.
    if (!S_ISREG(status.st_mode)) return {};
    return {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size, status.st_ino};
}

bool ContentWatch::saved() {
    constexpr std::size_t looks_a_tick = 8;
    constexpr int settling_ticks = 6; // an editor may empty a file, or remove it, before writing
    for (std::size_t look = 0; look < min(watched_.size(), looks_a_tick); ++look) {
        Watched& file = watched_[next_++ % watched_.size()];
        const Stamp now = stamp_of(file.path);
        if (std::exchange(file.stamp, now) != now) ticks_until_settled_ = settling_ticks;
    }
    return std::exchange(ticks_until_settled_, max(ticks_until_settled_ - 1, 0)) == 1;
}

} // namespace tama
