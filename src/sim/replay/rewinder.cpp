#include "sim/replay/rewinder.hpp"

#include <algorithm>

namespace tama {
namespace {

/// Two thirds of the snapshots at most are left by play. The rest is for filling the gaps.
constexpr std::size_t most_snapshots = 48;

} // namespace

Rewinder::Rewinder(const Run& run, const InputLog& log, std::int64_t snapshot_bytes)
    : log_(&log), snapshots_(most_snapshots, snapshot_bytes), furthest_(run.ticks()),
      builder_(run) {
    snapshots_.keep(run);
    snapshots_.prepare(run, most_snapshots);
}

std::int64_t Rewinder::earliest() const {
    return std::max(snapshots_[0].ticks(), furthest_ - reach);
}

std::int64_t Rewinder::spacing() const {
    return reach / std::max(static_cast<int>(snapshots_.capacity() * 2 / 3) - 2, 1);
}

void Rewinder::stepped(const Run& run) {
    goal_.reset();
    furthest_ = std::max(furthest_, run.ticks());
    while (snapshots_.size() > 1 && snapshots_[1].ticks() <= furthest_ - reach) snapshots_.drop(0);
    if (run.ticks() - snapshots_.latest().ticks() >= spacing()) snapshots_.keep(run);
}

std::int64_t Rewinder::rewind(Run& run, std::int64_t ticks, const std::function<bool()>& has_time) {
    const std::int64_t from = run.ticks();
    const std::int64_t target = std::max(from - ticks, earliest());
    if (target >= from) return 0;
    while (snapshots_.latest().ticks() > target) snapshots_.drop(snapshots_.size() - 1);
    const bool is_ready = snapshots_.latest().ticks() == target;
    if (goal_ && (*goal_ > target || (!is_ready && *goal_ <= snapshots_.latest().ticks())))
        goal_.reset();

    do {
        if (snapshots_.latest().ticks() == target) {
            snapshots_.size() > 1 ? snapshots_.swap_out(run) : void(run = snapshots_[0]);
        } else if (goal_ == target && builder_.ticks() == target) {
            std::swap(run, builder_);
            goal_.reset();
        }
        if (!work_toward(run.ticks() == target ? target - stride : target)) {
            if (run.ticks() == target || !goal_) break;
            goal_ = target; // there is no room for a stop on the way
        }
    } while (!has_time || has_time());
    return from - run.ticks();
}

/// Makes one copy or one update, for the first tick from `next` back that has no snapshot. False if
/// there is nothing to do, or no room.
bool Rewinder::work_toward(std::int64_t next) {
    if (!goal_) {
        const std::int64_t lowest = std::max(earliest(), next - spacing());
        while (next >= lowest && snapshots_.at_or_before(next).ticks() == next) next -= stride;
        if (next < lowest) return false;
        goal_ = best_stop(next);
        builder_ = snapshots_.at_or_before(next);
    } else if (builder_.ticks() < *goal_) {
        builder_.step(log_->at(builder_.ticks() + 1));
    } else if (snapshots_.size() < snapshots_.capacity()) {
        snapshots_.swap_in(builder_);
        goal_.reset();
    } else {
        return false;
    }
    return true;
}

/// Where to leave a snapshot on the way to `wanted`. With `room` of them, (room + rounds) choose
/// rounds strides can be undone while playing none more than `rounds` times.
std::int64_t Rewinder::best_stop(std::int64_t wanted) const {
    const std::int64_t strides =
        (wanted - snapshots_.at_or_before(wanted).ticks() + stride - 1) / stride;
    const auto room =
        static_cast<std::int64_t>(snapshots_.capacity() - snapshots_.count_up_to(wanted)) + 1;
    std::int64_t rounds = 0;
    for (std::int64_t undone = 1; undone <= strides; undone = undone * (room + rounds) / rounds)
        ++rounds;
    return wanted - stride * (strides * room / (room + rounds));
}

} // namespace tama
