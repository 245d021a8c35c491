#pragma once

#include <cstddef>
#include <cstdint>

namespace tama {

inline constexpr std::size_t cache_line = 64;

/// Bytes that take about as long to write in a row as a line takes to come from another core.
inline constexpr std::size_t writing_lead = 2048;

/// Asks for the sole use of `count` cache lines, from `ahead` bytes past `next` on. They need not
/// exist. A store to a line that another core has read otherwise waits for that core, and takes
/// five times as long if the two share no cache.
template <std::size_t count = 1, std::size_t ahead = writing_lead>
[[gnu::always_inline]] inline void prefetch_to_write(const void* next) {
    constexpr std::size_t last = ahead + (count - 1) * cache_line;
    if constexpr (count > 1) prefetch_to_write<count - 1, ahead>(next);
#ifdef __x86_64__
    // Compilers emit this only for a named processor, though 64-bit Windows has long required it.
    asm("prefetchw {%c1(%0)|[%0+%c1]}" : : "r"(next), "i"(last));
#else
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(next) + last;
    __builtin_prefetch(reinterpret_cast<const void*>(address), 1);
#endif
}

} // namespace tama
