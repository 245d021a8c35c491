#include "shell/content_watch.hpp"

#include "platform/rest.hpp"

#include <tama/math.hpp>

#include <utility>

namespace tama {

ContentWatch::ContentWatch(const std::vector<std::string>& paths) {
    if (runs_in_a_page) return; // nobody can edit its files
    for (const std::string& path : paths) watched_.push_back({path, file_stamp(path)});
}

bool ContentWatch::saved() {
    if (runs_in_a_page) return false;
    constexpr std::size_t looks_a_tick = 8;
    constexpr int settling_ticks = 6; // an editor may empty a file, or remove it, before writing
    for (std::size_t look = 0; look < min(watched_.size(), looks_a_tick); ++look) {
        Watched& file = watched_[next_++ % watched_.size()];
        const FileStamp now = file_stamp(file.path);
        if (std::exchange(file.stamp, now) != now) ticks_until_settled_ = settling_ticks;
    }
    return std::exchange(ticks_until_settled_, max(ticks_until_settled_ - 1, 0)) == 1;
}

} // namespace tama
