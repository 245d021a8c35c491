#include "display/terminal/flow.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>

namespace tama::terminal {
namespace {

using namespace std::chrono_literals;
using std::chrono::microseconds;

struct LinkResult {
    int frames = 0;              ///< of 600
    microseconds longest_wait{}; ///< of a frame behind others
};

/// Ten seconds of 60 Hz on a simulated link that queues any amount.
LinkResult play_over_link(int frame_bytes, int bytes_per_second, microseconds round_trip) {
    const Flow::Time start{};
    Flow flow{start};
    std::deque<Flow::Time> answers{start + round_trip};
    Flow::Time link_free = start;
    LinkResult result;
    for (int tick = 0; tick < 600; ++tick) {
        const Flow::Time now = start + tick * 16'667us;
        for (; !answers.empty() && answers.front() <= now; answers.pop_front()) flow.answered(now);
        if (!flow.ready(now)) continue;
        link_free = std::max(link_free, now);
        result.longest_wait =
            std::max(result.longest_wait, duration_cast<microseconds>(link_free - now));
        link_free += microseconds{1s} * frame_bytes / bytes_per_second;
        flow.sent(frame_bytes, now);
        answers.push_back(link_free + round_trip);
        ++result.frames;
    }
    return result;
}

TEST(TerminalFlow, ASlowLinkIsKeptBusyWithoutLag) {
    for (const int bytes : {200, 500, 2'000, 8'000}) {
        for (const microseconds round_trip : {1ms, 30ms, 150ms}) {
            const LinkResult result = play_over_link(bytes, 10'000, round_trip);
            EXPECT_LE(result.longest_wait.count(), 200'000) << bytes << " " << round_trip.count();
            EXPECT_GT(result.frames * bytes, 50'000) << bytes << " " << round_trip.count();
        }
    }
}

TEST(TerminalFlow, AFastLinkLosesFewFramesHoweverFar) {
    EXPECT_EQ(play_over_link(5'000, 10'000'000, 1ms).frames, 600);
    EXPECT_EQ(play_over_link(100, 10'000, 1ms).frames, 600);
    EXPECT_GT(play_over_link(5'000, 10'000'000, 150ms).frames, 550);
}

TEST(TerminalFlow, ALostAnswerHoldsFramesOnlyForAWhile) {
    const Flow::Time start{};
    Flow flow{start};
    flow.answered(start);
    flow.sent(1'000, start);
    EXPECT_FALSE(flow.ready(start + 1s));
    EXPECT_TRUE(flow.ready(start + 4s));
}

TEST(TerminalFlow, ATerminalThatNeverAnswersIsNotWaitedForLong) {
    EXPECT_GE(play_over_link(5'000, 10'000'000, 1h).frames, 570);
}

} // namespace
} // namespace tama::terminal
