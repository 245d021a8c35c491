// Both coordinates of a point in one register, for the few sums that every shape needs. The
// results are those of `Vec2`; the compiler would do this itself, were its vectoriser on.
#pragma once

#include <tama/math.hpp>

#include <bit>
#include <cstdint>

namespace tama {

using FloatPair [[gnu::vector_size(8)]] = float;

inline FloatPair as_pair(Vec2 vector) { return std::bit_cast<FloatPair>(vector); }
inline Vec2 as_vector(FloatPair pair) { return std::bit_cast<Vec2>(pair); }

/// The nearest whole numbers, up to 2^22 either way. Without SSE4, `floor` is a call.
inline FloatPair rounded(FloatPair pair) { return pair + (3 << 22) - (3 << 22); }

/// Whether a comparison of pairs holds for both.
inline bool both(decltype(FloatPair{} < 0) holds) {
    return std::bit_cast<std::int64_t>(holds) == -1;
}

/// Whether both of `offset` are nearer to zero than `range`; false if any is not a number.
inline bool within(FloatPair offset, FloatPair range) {
    return both((offset < range) & (-offset < range));
}

} // namespace tama
