#include "display/pacer.hpp"

#include <tama/math.hpp>

#include <cmath>

namespace tama {
namespace {

constexpr std::int64_t nanoseconds_a_second = 1'000'000'000;

/// A window can move to another screen, so one that did not suit is measured again now and then.
constexpr int ticks_between_trials = 10 * ticks_per_second;

} // namespace

void Pacer::restart(Nanoseconds now) {
    origin_ = now;
    mode_ = Mode::timer;
    ticks_done_ = 0;
    next_trial_ = 1;
}

Nanoseconds Pacer::deadline(std::int64_t tick) const {
    const std::int64_t scaled = tick * nanoseconds_a_second;
    return origin_ + Nanoseconds{(scaled + ticks_per_second - 1) / ticks_per_second};
}

double Pacer::ticks_at(Nanoseconds time) const {
    return static_cast<double>((time - origin_).count() * ticks_per_second) / nanoseconds_a_second;
}

/// How far `now` is past the middle between two deadlines, or between two refreshes' shares of one.
Nanoseconds Pacer::off_centre(Nanoseconds now) const {
    const double refreshes = ticks_at(now) * refreshes_per_tick_;
    const double error = refreshes - std::floor(refreshes) - 0.5;
    return Nanoseconds{
        std::llround(error * nanoseconds_a_second / ticks_per_second / refreshes_per_tick_)};
}

void Pacer::watch_screen(Nanoseconds now) {
    if (mode_ == Mode::timer) {
        if (!wants_trial()) return;
        mode_ = Mode::measuring;
        refresh_.clear();
        refreshes_per_tick_ = 1;
        // Move to the middle of a tick, and make at least one due.
        double ahead = ticks_at(now) - static_cast<double>(ticks_done_) - 0.5;
        ahead -= max(std::round(ahead), 0);
        trial_shift_ = Nanoseconds{std::llround(ahead * nanoseconds_a_second / ticks_per_second)};
        origin_ += trial_shift_;
        return;
    }

    refresh_.add(now - last_frame_);
    if (refresh_.has_verdict()) {
        const auto refreshes = refresh_.refreshes_per_tick();
        if (!refreshes && mode_ == Mode::measuring) origin_ -= trial_shift_;
        mode_ = refreshes ? Mode::following : Mode::timer;
        refreshes_per_tick_ = refreshes.value_or(1);
        next_trial_ = ticks_done_ + ticks_between_trials;
    }
    // A tenth at a time follows a rate 1% off, while the noise of single frames averages out.
    if (mode_ == Mode::following) origin_ += off_centre(now) / 10;
}

Nanoseconds Pacer::next_frame() const {
    return mode_ == Mode::timer && !wants_trial() ? deadline(ticks_done_) : last_frame_;
}

int Pacer::begin_frame(Nanoseconds now) {
    watch_screen(now);
    last_frame_ = now;

    const std::int64_t reached =
        ((last_frame_ - origin_).count() * ticks_per_second + nanoseconds_a_second) /
        nanoseconds_a_second;
    const std::int64_t due = max<std::int64_t>(reached - ticks_done_, 0);
    const std::int64_t granted = min<std::int64_t>(due, most_ticks_a_frame);
    ticks_done_ += due;
    ticks_lost_ += due - granted;
    return static_cast<int>(granted);
}

} // namespace tama
