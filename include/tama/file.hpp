#pragma once

#include <string_view>

namespace tama {

/// A file's bytes, owned by the run or the program.
struct File {
    std::string_view name; ///< for messages: the path as the user knows it
    std::string_view bytes;
};

} // namespace tama
