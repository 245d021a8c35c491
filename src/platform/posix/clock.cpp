#include "platform/clock.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <ctime>
#include <thread>

namespace tama {

using namespace std::chrono_literals;

SystemClock::SystemClock() {
#ifdef __linux__
    // By default Linux may hold a wake-up back by 50 µs, to group it with others.
    prctl(PR_SET_TIMERSLACK, 1);
#endif
}

Nanoseconds SystemClock::now() { return std::chrono::steady_clock::now().time_since_epoch(); }

void SystemClock::wait_until(Nanoseconds deadline) {
    // A long sleep can end hundreds of microseconds late, as the core has gone deeply idle. After
    // a short one it is quick to wake, which leaves very little to spin through. Each waking costs
    // as much as 25 µs of spinning.
    for (const Nanoseconds early : {600us, 200us, 40us}) {
        std::this_thread::sleep_for(deadline - early - now());
    }
    while (now() < deadline) {}
}

Nanoseconds cpu_time() {
    timespec time{};
    ::clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return std::chrono::seconds{time.tv_sec} + Nanoseconds{time.tv_nsec};
}

std::string local_time(const char* format) {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    ::localtime_r(&now, &parts);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

} // namespace tama
