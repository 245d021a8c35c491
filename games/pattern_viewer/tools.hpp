// What can be done with a pattern without watching it.
#pragma once

#include <tama/content.hpp>
#include <tama/math.hpp>

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace pattern_viewer {

struct Trace {
    int ticks = 300;
    int every = 1; ///< rows are printed for the ticks that this divides
    double rank = 0.5;
    std::optional<double> rand{}; ///< the value of every `$rand`; with none, `seed` drives it
    std::uint64_t seed = 1;
    tama::Vec2d emitter{240, 100};
    tama::Vec2d target{240, 420};
};

/// Prints `tick,id,x,y` for every live bullet. The pattern runs once, and no bullet is culled.
/// Throws `tama::Error` for a bad file and at a fault.
void print_csv(tama::File file, const Trace& trace, std::ostream& out);

/// All that is wrong with a pattern, each as `file:line: cause`: what stops it from loading, its
/// warnings, and the first fault in ten seconds of play at the lowest, middle and highest rank.
std::vector<std::string> check(tama::File file);

} // namespace pattern_viewer
