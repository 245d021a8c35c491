#include "terminal/flow.hpp"

#include <algorithm>

namespace tama::terminal {

using namespace std::chrono_literals;

bool Flow::ready(Time now) {
    // Answers can be lost. This is longer than even a 9600 baud line would take.
    if (count_ > 0 && now - waiting_since_ > 2s + 1ms * bytes_on_the_way_) {
        count_ = 0;
        bytes_on_the_way_ = 0;
    }
    return bytes_on_the_way_ < window_ && count_ < frames_.size();
}

void Flow::sent(std::size_t bytes, Time now) {
    if (!answers_) return;
    if (count_ == 0) waiting_since_ = now;
    frames_[(first_ + count_++) % frames_.size()] = {bytes, now};
    bytes_on_the_way_ += bytes;
}

void Flow::answered(Time now) {
    if (!answers_) round_trip_ = now - waiting_since_;
    answers_ = true;
    waiting_since_ = now;
    if (count_ == 0) return;

    const Frame frame = frames_[first_];
    round_trip_ = std::min(round_trip_, now - frame.sent);
    // Answers are read once a frame, so less than this says nothing about a queue.
    constexpr auto tolerated_delay = 50ms;
    if (now - frame.sent > round_trip_ + tolerated_delay) {
        window_ = std::max(std::min(window_, bytes_on_the_way_) / 2, least_window);
    } else {
        window_ = std::max(window_, std::min(window_ + frame.bytes, 2 * bytes_on_the_way_));
    }
    bytes_on_the_way_ -= frame.bytes;
    first_ = (first_ + 1) % frames_.size();
    --count_;
}

} // namespace tama::terminal
