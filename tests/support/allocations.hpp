#pragma once

#include <cstddef>

namespace tama::test {

/// How often this thread has called `operator new`.
std::size_t allocations();

} // namespace tama::test
