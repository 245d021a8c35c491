#pragma once

#include <cstddef>

namespace tama::test {

/// How often this thread has called `operator new`, or `realloc` as a pool of bullets does.
std::size_t allocations();

/// True under a sanitizer, where the count takes in `malloc`, and so what drivers allocate.
bool allocations_include_malloc();

} // namespace tama::test
