// Finds the bodies whose bounding boxes meet. How they are sorted decides only how fast that is:
// `Crowd` tests each candidate exactly, and orders the answers by the bodies' numbers.
#pragma once

#include <tama/crowd.hpp>

namespace tama::crowd_index {

using detail::CrowdBodies;
using detail::CrowdIndex;
using detail::CrowdLevel;

/// The most lanes in a vector.
inline constexpr std::size_t widest = 16;

/// A search may write this far past the `room` that it is given.
inline constexpr std::size_t overrun = 4 * widest;

/// The length of a column for this many bodies, with space for two vectors after the last.
constexpr std::size_t column_length(std::size_t count) { return count + 2 * widest; }

struct Bounds {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

struct Kernels {
    /// Needs a column of `shapes` and three of `words` to work in.
    void (*sort)(const CrowdBodies& bodies, CrowdIndex& index, Rect* shapes, std::uint32_t* words);

    // These two say how many they wrote. With `room` or more, there may be others.
    std::size_t (*near)(const CrowdIndex& index, Bounds bounds, std::uint32_t* out,
                        std::size_t room);
    std::size_t (*pairs)(const CrowdIndex& index, std::uint32_t* ones, std::uint32_t* others,
                         std::size_t room);
};

/// Those for this CPU.
const Kernels& kernels();

} // namespace tama::crowd_index
