#pragma once

#include "support/process.hpp"

#include <cmath>
#include <cstdlib>
#include <string>

namespace tama::test {

/// The number after `before`, such as `"paddle":{"x":`, in the last whole line that a game running
/// with `--trace` has printed; NaN if there is none yet.
inline double traced(const Process& game, std::string_view before) {
    const std::string out = game.out();
    const std::size_t end = out.rfind('\n');
    const std::size_t found = end == std::string::npos ? end : out.rfind(before, end);
    if (found == std::string::npos) return std::nan("");
    return std::strtod(out.c_str() + found + before.size(), nullptr);
}

} // namespace tama::test
