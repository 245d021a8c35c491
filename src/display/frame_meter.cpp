#include "display/frame_meter.hpp"

#include <tama/math.hpp>

#include <algorithm>
#include <utility>

namespace tama {
namespace {

constexpr Nanoseconds bucket_width = std::chrono::microseconds{10};

double per_second(std::int64_t count, Nanoseconds time) {
    const double seconds = std::chrono::duration<double>(time).count();
    return seconds > 0 ? static_cast<double>(count) / seconds : 0;
}

} // namespace

void TimeHistogram::add(Nanoseconds time) {
    ++buckets_[clamp<std::int64_t>((time + bucket_width / 2) / bucket_width, 0,
                                   std::ssize(buckets_) - 1)];
    ++count_;
    longest_ = std::max(longest_, time);
}

double TimeHistogram::percentile(double fraction) const {
    const auto wanted =
        min(static_cast<std::int64_t>(fraction * static_cast<double>(count_)) + 1, count_);
    std::int64_t bucket = 0;
    for (std::int64_t seen = buckets_[0]; seen < wanted; seen += buckets_[bucket]) ++bucket;
    const Nanoseconds time = bucket + 1 < std::ssize(buckets_) ? bucket * bucket_width : longest_;
    return std::chrono::duration<double, std::milli>(time).count();
}

void FrameMeter::add(const Frame& frame) {
    const Nanoseconds gap = frame.start - std::exchange(last_start_, frame.start);
    if (!std::exchange(running_, true)) return;

    recent_[frames_++ % window] = {gap, frame.work, frame.shown};
    gaps_.add(gap);
    work_.add(frame.work);
    elapsed_ += gap;
    ticks_ += frame.ticks;
    dropped_ += max(frame.ticks - (frame.shown ? 1 : 0), 0);

    if (frames_ % 60 != 0) return;
    Nanoseconds time{};
    int shown = 0;
    for (const Recent& recent : recent_) {
        time += recent.gap;
        shown += recent.shown ? 1 : 0;
    }
    frame_rate_ = static_cast<float>(per_second(shown, time));
}

double FrameMeter::tick_rate() const { return per_second(ticks_, elapsed_); }

Nanoseconds FrameMeter::recent_work(int age) const {
    return recent_[(frames_ + window - 1 - age) % window].work;
}

} // namespace tama
