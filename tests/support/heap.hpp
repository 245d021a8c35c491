#pragma once

#include <cstdint>

namespace tama {

/// The bytes that the whole program has allocated and not freed.
std::int64_t heap_in_use();

} // namespace tama
