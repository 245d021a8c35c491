// Four numbers in one register, which every processor that tama runs on has.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace tama {

using FourFloats [[gnu::vector_size(16)]] = float;
using FourWords [[gnu::vector_size(16)]] = std::uint32_t;

/// What comparing gives: -1 for true.
using FourInts [[gnu::vector_size(16)]] = std::int32_t;

template <class Four>
[[gnu::always_inline]] inline Four four_at(const void* first) {
    Four four;
    std::memcpy(&four, first, sizeof(four));
    return four;
}

template <class Four>
[[gnu::always_inline]] inline void put_four(void* first, Four four) {
    std::memcpy(first, &four, sizeof(four));
}

[[gnu::always_inline]] inline FourFloats magnitudes(FourFloats values) {
    return std::bit_cast<FourFloats>(std::bit_cast<FourWords>(values) & 0x7fffffff);
}

[[gnu::always_inline]] inline bool all_four(FourInts truths) {
    using Halves [[gnu::vector_size(16)]] = std::int64_t;
    const FourInts folded = truths & __builtin_shufflevector(truths, truths, 2, 3, 2, 3);
    return std::bit_cast<Halves>(folded)[0] == -1;
}

/// Lanes 0 and 1 of `xs` and `ys` as two points, then lanes 2 and 3.
[[gnu::always_inline]] inline std::array<FourFloats, 2> as_points(FourFloats xs, FourFloats ys) {
    return {__builtin_shufflevector(xs, ys, 0, 4, 1, 5),
            __builtin_shufflevector(xs, ys, 2, 6, 3, 7)};
}

/// The first point of each of two, then the second of each.
[[gnu::always_inline]] inline std::array<FourFloats, 2> paired(FourFloats one, FourFloats other) {
    return {__builtin_shufflevector(one, other, 0, 1, 4, 5),
            __builtin_shufflevector(one, other, 2, 3, 6, 7)};
}

[[gnu::always_inline]] inline std::array<FourFloats, 4>
transposed(const std::array<FourFloats, 4>& rows) {
    const auto upper = as_points(rows[0], rows[1]);
    const auto lower = as_points(rows[2], rows[3]);
    const auto left = paired(upper[0], lower[0]);
    const auto right = paired(upper[1], lower[1]);
    return {left[0], left[1], right[0], right[1]};
}

} // namespace tama
