#include "platform/threads.hpp"

#include <algorithm>

namespace tama {

int core_count() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

std::future<void> in_background(std::function<void()> work) {
    return std::async(std::launch::async, std::move(work));
}

} // namespace tama
