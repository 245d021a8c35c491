#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tama {

/// Notices when files or folders are saved, by looking at a few of them every tick.
class ContentWatch {
public:
    explicit ContentWatch(const std::vector<std::string>& paths = {});

    /// Call it every tick. True once for each save, when the writing has stopped.
    bool saved();

private:
    struct Stamp {
        std::int64_t seconds = 0;
        std::int64_t nanoseconds = 0;
        std::int64_t size = 0;
        std::uint64_t inode = 0;
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    struct Watched {
        std::string path;
        Stamp stamp;
    };

    static Stamp stamp_of(const std::string& path);

    std::vector<Watched> watched_;
    std::size_t next_ = 0;
    int ticks_until_settled_ = 0;
};

} // namespace tama
