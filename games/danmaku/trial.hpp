// Plays a pattern unseen, to learn how heavy it is and whether it has a fault.
#pragma once

#include "field.hpp"

#include <tama/pattern.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace danmaku {

/// What a pattern does in its first five seconds.
struct Sample {
    int fired = 0;
    int ticks = 0; ///< for which its top actions ran
};

/// How much of a sample is wanted.
struct Sampling {
    int enough = INT32_MAX; ///< from so many bullets on, neither they nor the ticks are counted
    bool stops = false;     ///< nor is the pattern played further, to find a fault

    friend bool operator==(Sampling, Sampling) = default;
};

/// Throws `tama::Error` if the pattern meets a fault, such as a loop with no wait.
Sample try_pattern(tama::Pattern pattern, double rank, Sampling sampling = {});

/// Every saved edit and every watched replay may bring new texts.
inline constexpr std::size_t most_remembered_bytes = 64 << 20;

/// The same for a pattern that was compiled from `text`, but each is played only once, or a
/// restart would wait for thousands. Past `most_remembered_bytes`, all are forgotten.
Sample try_pattern_once(tama::Pattern pattern, std::string_view text, double rank,
                        Sampling sampling);

} // namespace danmaku
