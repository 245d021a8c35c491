// The three steps of a stable counting sort. Where speculative store bypass is off, as in most
// virtual machines, a load waits for the addresses of all stores before it. So each loop works out
// several addresses before it stores to any.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace tama::counting_sort {

using Word = std::uint32_t;

/// Calls `use(index, find(index))` for each index, finding some ahead.
template <class Find, class Use>
[[gnu::always_inline]] inline void look_ahead(std::size_t count, const Find& find, const Use& use) {
    std::size_t index = 0;
    [&]<std::size_t... Step>(std::index_sequence<Step...>) __attribute__((always_inline)) {
        for (; index + sizeof...(Step) <= count; index += sizeof...(Step)) {
            const Word found[]{find(index + Step)...};
            (use(index + Step, found[Step]), ...);
        }
    }(std::make_index_sequence<6>{});
    for (; index < count; ++index) use(index, find(index));
}

/// Counts the `count` items of each of `kinds` keys, and gives each item the number of those before
/// it with its key. Returns the sum of these ranks.
inline std::uint64_t rank(const Word* keys, std::size_t count, Word* tally, std::size_t kinds,
                          Word* ranks) {
    std::fill_n(tally, kinds, 0);
    std::uint64_t sum = 0;
    look_ahead(
        count, [=](std::size_t index) { return keys[index]; },
        [=, &sum](std::size_t index, Word key) { sum += ranks[index] = tally[key]++; });
    return sum;
}

/// Turns each count into the place of its key's first item.
inline void sum_up(Word* tally, std::size_t kinds) {
    using Four [[gnu::vector_size(16)]] = Word;
    constexpr Four zero{};
    Four before{};
    std::size_t key = 0;
#pragma GCC unroll 4
    for (; key + 4 <= kinds; key += 4) {
        Four counts;
        std::memcpy(&counts, tally + key, sizeof counts);
        Four sums = counts + __builtin_shufflevector(zero, counts, 3, 4, 5, 6);
        sums += __builtin_shufflevector(zero, sums, 2, 3, 4, 5);
        const Four places = before + sums - counts;
        std::memcpy(tally + key, &places, sizeof places);
        before += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
    }
    for (Word total = before[0]; key < kinds; ++key) total += std::exchange(tally[key], total);
}

/// Calls `put(index, place)` for each item.
template <class Put>
[[gnu::always_inline]] inline void deal(const Word* keys, std::size_t count, const Word* starts,
                                        const Word* ranks, const Put& put) {
    look_ahead(count, [=](std::size_t index) { return starts[keys[index]] + ranks[index]; }, put);
}

} // namespace tama::counting_sort
