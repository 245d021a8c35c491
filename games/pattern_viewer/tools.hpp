// What can be done with a pattern without watching it.
#pragma once

#include <tama/options.hpp>

#include <array>
#include <cstdio>
#include <string>
#include <vector>

namespace pattern_viewer {

/// The options of `--csv`.
struct Trace {
    int ticks = 300;
    int every = 1;
    double rank = 0.5;
    int seed = 1;
    std::vector<std::array<double, 1>> rand{};
    std::vector<std::array<double, 2>> emitter{{240, 100}};
    std::vector<std::array<double, 2>> target{{240, 420}};

    void declare(tama::OptionList& list);
};

/// Prints `tick,id,x,y` for every live bullet. The pattern runs once, and no bullet is culled.
/// Throws `tama::Error` for a bad file and at a fault.
void print_csv(const std::string& path, const Trace& trace, std::FILE* out);

inline constexpr int checked_ticks = 600;

/// Throws `tama::Error` for what stops a pattern from loading, its first warning, or a fault in
/// play at the lowest, middle or highest rank. Returns the ticks played at each: `checked_ticks`,
/// or fewer if the pattern is very heavy.
int check(const std::string& path);

} // namespace pattern_viewer
