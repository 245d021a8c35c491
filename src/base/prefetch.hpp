#pragma once

#include <cstddef>

namespace tama {

inline constexpr std::size_t cache_line = 64;

/// Asks for the sole use of the `count` cache lines from `ahead` bytes past `next` on, which need
/// not exist. A store to a line that another core has read otherwise waits for that core, and takes
/// five times as long if the two share no cache.
template <std::size_t ahead, std::size_t count = 1>
[[gnu::always_inline]] inline void prefetch_to_write(const void* next) {
    constexpr std::size_t last = ahead + (count - 1) * cache_line;
    if constexpr (count > 1) prefetch_to_write<ahead, count - 1>(next);
#ifdef __x86_64__
    // All such processors take this, but compilers emit it only if one is named.
    asm("prefetchw %c1(%0)" : : "r"(next), "i"(last));
#else
    __builtin_prefetch(static_cast<const std::byte*>(next) + last, 1);
#endif
}

} // namespace tama
