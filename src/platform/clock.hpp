#pragma once

#include <chrono>
#include <string>

namespace tama {

using Nanoseconds = std::chrono::nanoseconds;

/// Time as the loop sees it, so that tests can run ten minutes in a moment.
class Clock {
public:
    virtual ~Clock() = default;

    /// Since some fixed moment; it never goes back.
    virtual Nanoseconds now() = 0;

    /// May return late, but not early.
    virtual void wait_until(Nanoseconds deadline) = 0;
};

/// The real one. Its waits end within microseconds of the deadline, and use next to no CPU.
class SystemClock final : public Clock {
public:
    SystemClock();
    Nanoseconds now() override;
    void wait_until(Nanoseconds deadline) override;
};

/// The CPU time that the program has used, on all of its threads.
Nanoseconds cpu_time();

/// The local time, in a format of `strftime`.
std::string local_time(const char* format);

} // namespace tama
