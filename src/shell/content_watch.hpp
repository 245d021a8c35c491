#pragma once

#include "platform/files.hpp"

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
    struct Watched {
        std::string path;
        FileStamp stamp;
    };

    std::vector<Watched> watched_;
    std::size_t next_ = 0;
    int ticks_until_settled_ = 0;
};

} // namespace tama
