#include "sim/signals/trace.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <memory>

namespace tama::test {
namespace {

using namespace tama::signal;

using Count = Behaviour<Any, int>;

/// Counts up by switching to itself, `seconds` after each start and until `last`.
template <Timing When = Timing::immediate>
Count counting(int from, double seconds, int last = 1'000'000) {
    if (from == last) return constant(last);
    return until<When>(constant(from), after(seconds),
                       [=] { return counting<When>(from + 1, seconds, last); });
}

Count blinking() {
    return until(constant(1), after(0.05),
                 [] { return until(constant(0), after(1.0 / 60), blinking); });
}

TEST(SignalSwitch, SwitchingToItselfForEverAllocatesNothing) {
    Count count = counting(0, tick_seconds);
    const std::size_t before = allocations();
    for (int tick = 0; tick < 20'000; ++tick) ASSERT_EQ(count.step({}), tick);
    EXPECT_EQ(allocations(), before);
}

TEST(SignalSwitch, TwoPhasesTakeTurns) {
    EXPECT_EQ(outputs_for(blinking(), std::vector<Any>(9)),
              (std::vector{1, 1, 1, 0, 1, 1, 1, 0, 1}));
}

TEST(SignalSwitch, AChainWithinOneTickIsFollowedToItsEnd) {
    EXPECT_EQ(counting(0, 0, max_switches_per_tick).step({}), max_switches_per_tick);
    EXPECT_EQ(outputs_for(counting<Timing::delayed>(0, 0, 5), {{}, {}}), (std::vector{0, 5}));
}

TEST(SignalSwitch, AnEndlessChainIsAnError) {
    for (Count endless : {counting(0, 0), counting<Timing::delayed>(0, 0)}) {
        EXPECT_EQ(error_of([&] { endless.step({}); }),
                  "a behaviour switches without end within one tick: its trigger fires in its "
                  "first sample, which not_yet() prevents");
    }
}

TEST(SignalSwitch, ASwitchThatHasHappenedKeepsItsPlaceInABehaviour) {
    auto to_count = until(constant(-1), after(0), [] { return counting(0, tick_seconds); });
    auto to_constant = until(constant(-1), after(0), [] { return constant(7); });
    EXPECT_EQ(to_count.step({}), 0);
    EXPECT_EQ(to_constant.step({}), 7);
    EXPECT_EQ(Count{to_count}.step({}), 1);
    EXPECT_EQ(Count{to_constant}.step({}), 7);
}

TEST(SignalSwitch, TheSuccessorMayReadAnInputThatTheFirstIgnored) {
    auto waking = until(constant(0), after(tick_seconds), [] { return input<int>(); });
    auto rewound = waking;
    EXPECT_EQ(outputs_for(waking, {5, 6, 7}), (std::vector{0, 6, 7}));
    waking.step(1);
    waking.step(2);
    waking = rewound;
    EXPECT_EQ(waking.step(3), 0);
}

TEST(SignalSwitch, WhatABehaviourHeldIsFreed) {
    const auto owned = std::make_shared<int>(4);
    const auto reading = [&] { return lift([owned] { return *owned; }); };
    {
        Count count = until(reading(), after(tick_seconds), [] { return constant(0); });
        const Count copy = count;
        EXPECT_EQ(count.step({}), 4);
        EXPECT_EQ(owned.use_count(), 3);
        EXPECT_EQ(count.step({}), 0);
        EXPECT_EQ(owned.use_count(), 2);
        count = copy;
        EXPECT_EQ(owned.use_count(), 3);
    }
    EXPECT_EQ(owned.use_count(), 1);
}

} // namespace
} // namespace tama::test
