#include "platform/threads.hpp"

#include <algorithm>

namespace tama {

int core_count() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

} // namespace tama
