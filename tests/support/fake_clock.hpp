#pragma once

#include "platform/clock.hpp"

#include <algorithm>

namespace tama::test {

/// Time that passes only when somebody waits, or sets it.
class FakeClock final : public Clock {
public:
    Nanoseconds now() override { return time; }

    void wait_until(Nanoseconds deadline) override {
        if (deadline <= time) return;
        longest_wait = std::max(longest_wait, deadline - time);
        waited += deadline - time;
        time = deadline + oversleep;
    }

    Nanoseconds time{};
    Nanoseconds oversleep{};
    Nanoseconds waited{};
    Nanoseconds longest_wait{};
};

} // namespace tama::test
