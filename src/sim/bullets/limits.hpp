// The limits that docs/patterns.md states.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace tama::bullet_engine {

inline constexpr std::size_t max_file_bytes = 4 << 20;
inline constexpr int max_nesting = 200; ///< of elements, and of brackets in an expression
inline constexpr std::size_t max_parameters = 9;
inline constexpr std::int64_t max_steps = 20'000'000; ///< of all scripts in one tick
inline constexpr std::size_t max_stack_cells = 60'000;
inline constexpr std::size_t max_script_bytes = 256 << 20; ///< of all scripts together

/// Larger values count as this, so that nothing that is worked out from them can overflow.
inline constexpr double largest_value = 1e12;

inline double bounded(double value) {
    if (std::abs(value) <= largest_value) [[likely]]
        return value;
    return std::copysign(largest_value, value);
}

/// With factors up to this, a linear expression fits a 64-bit integer, and needs no check.
inline constexpr double largest_factor = 1e6;

inline constexpr float largest_coordinate = 1e9F;

} // namespace tama::bullet_engine
