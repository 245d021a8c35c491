#pragma once

#include <algorithm>
#include <functional>

namespace tama {

/// For where speed does not count: each use of `std::sort` is six times as much code.
template <class Range, class Less = std::ranges::less, class Projection = std::identity>
void heap_sort(Range& range, Less less = {}, Projection projection = {}) {
    std::ranges::make_heap(range, less, projection);
    std::ranges::sort_heap(range, less, projection);
}

} // namespace tama
