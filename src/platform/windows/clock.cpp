#include "platform/clock.hpp"

#include "platform/windows/win32.hpp"

#include <array>
#include <ctime>

namespace tama {
namespace {

/// The unit of Windows' timers and file times.
using SystemTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

} // namespace

using namespace std::chrono_literals;

SystemClock::SystemClock() = default;

Nanoseconds SystemClock::now() { return std::chrono::steady_clock::now().time_since_epoch(); }

void SystemClock::wait_until(Nanoseconds deadline) {
    // The fine timer, which came with Windows 10 1803, wakes up to half a millisecond late. The
    // plain one follows the system's beat, which SDL sets to a millisecond.
    constexpr DWORD high_resolution = 2;
    const auto make_timer = [](DWORD flags) {
        return OpenHandle{CreateWaitableTimerExW(nullptr, nullptr, flags, TIMER_ALL_ACCESS)};
    };
    OpenHandle timer = make_timer(high_resolution);
    const Nanoseconds early = timer ? 600us : 2000us;
    if (!timer) timer = make_timer(0);

    const auto sleep = std::chrono::floor<SystemTicks>(deadline - early - now());
    const LARGE_INTEGER from_now{.QuadPart = -sleep.count()};
    if (sleep > 0s && SetWaitableTimer(timer.get(), &from_now, 0, nullptr, nullptr, FALSE)) {
        WaitForSingleObject(timer.get(), INFINITE);
    }
    while (now() < deadline) YieldProcessor();
}

Nanoseconds cpu_time() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return SystemTicks{as_number(kernel) + as_number(user)};
}

std::string local_time(const char* format) {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_s(&parts, &now);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

} // namespace tama
