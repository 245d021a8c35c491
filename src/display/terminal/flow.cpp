#include "display/terminal/flow.hpp"

#include <algorithm>

namespace tama::terminal {

using namespace std::chrono_literals;

bool Flow::ready(Time now) {
    // Answers can be lost. The wait for them is longer than even a 9600 baud line would take.
    const auto patience = has_answered_ ? 2s + 1ms * static_cast<int>(bytes_on_the_way_) : 450ms;
    if (count_ > 0 && now - waiting_since_ > patience) {
        silent_ = !has_answered_;
        count_ = 0;
        bytes_on_the_way_ = 0;
    }
    return bytes_on_the_way_ < window_ && count_ < frames_.size();
}

void Flow::sent(std::size_t bytes, Time now) {
    if (silent_) return;
    if (count_ == 0) waiting_since_ = now;
    bytes_on_the_way_ += bytes;
    frames_[(first_ + count_++) % frames_.size()] = {bytes, bytes_on_the_way_, now};
}

void Flow::answered(Time now) {
    has_answered_ = true;
    silent_ = false;
    waiting_since_ = now;
    if (count_ == 0) return;

    const Frame frame = frames_[first_];
    round_trip_ = std::min(round_trip_, now - frame.sent);
    // Answers are read once a frame, so less than this says nothing about a queue.
    constexpr auto tolerated_delay = 70ms;
    // That many bytes took this long, so this many would have taken just as long as is tolerated.
    const double room =
        std::chrono::duration<double>{round_trip_ + tolerated_delay} / (now - frame.sent + 1ms);
    const auto fitting =
        static_cast<std::size_t>(std::min(room, 2.0) * static_cast<double>(frame.load));
    window_ = std::max(fitting, room < 1 ? least_window : window_);
    bytes_on_the_way_ -= frame.bytes;
    first_ = (first_ + 1) % frames_.size();
    --count_;
}

} // namespace tama::terminal
