#include "sim/replay/player.hpp"

#include <algorithm>
#include <cmath>

namespace tama {

namespace {

constexpr std::int64_t least_spacing = 30;

} // namespace

ReplayPlayer::ReplayPlayer(Replay replay, const GameType& type, std::int64_t snapshot_bytes)
    : replay_(std::move(replay)), run_(replay_.begin(type)), scout_(run_),
      snapshots_(512, snapshot_bytes), desync_(replay_.check(run_)) {
    keep(run_);
}

bool ReplayPlayer::seek(std::int64_t tick, std::int64_t most_updates) {
    const std::int64_t target = std::clamp<std::int64_t>(tick, 0, replay_.ticks());
    const Run& nearest = snapshots_.at_or_before(target);
    if (target < run_.ticks() || nearest.ticks() > run_.ticks()) run_ = nearest;

    std::int64_t kept_at = nearest.ticks();
    for (; most_updates > 0 && run_.ticks() < target; --most_updates) {
        step(run_);
        // The gaps halve toward the target, so stepping back from there is cheap.
        const std::int64_t spacing =
            std::clamp(target - run_.ticks(), least_spacing, even_spacing());
        if (run_.ticks() - kept_at >= spacing) {
            keep(run_);
            kept_at = run_.ticks();
        }
    }
    return run_.ticks() == target;
}

bool ReplayPlayer::scout(std::int64_t most_updates) {
    if (!scout_) return false;
    const Run& latest = snapshots_[snapshots_.size() - 1];
    if (latest.ticks() > scout_->ticks()) *scout_ = latest;
    for (; most_updates > 0; --most_updates) {
        // The last update may be the one that crashed the game, which is for the viewer to reach.
        if (scout_->ticks() + 1 >= replay_.ticks()) {
            scout_.reset();
            return false;
        }
        step(*scout_);
        if (scout_->ticks() - snapshots_[snapshots_.size() - 1].ticks() >= even_spacing())
            keep(*scout_);
    }
    return true;
}

void ReplayPlayer::step(Run& run) {
    run.step(replay_.input(run.ticks() + 1));
    if (!desync_) desync_ = replay_.check(run);
}

void ReplayPlayer::keep(const Run& run) {
    snapshots_.keep(run, [this] { return least_useful_snapshot(); });
}

std::int64_t ReplayPlayer::even_spacing() const {
    return std::max(replay_.ticks() / snapshots_.capacity(), least_spacing);
}

/// The one whose loss leaves the smallest gap, where gaps near the present count for more.
std::size_t ReplayPlayer::least_useful_snapshot() const {
    const std::int64_t far = even_spacing();
    std::size_t least = 1; // the first is the only way back to the start
    double least_loss = HUGE_VAL;
    for (std::size_t index = 1; index < snapshots_.size(); ++index) {
        const bool last = index + 1 == snapshots_.size();
        const std::int64_t next = last ? replay_.ticks() : snapshots_[index + 1].ticks();
        const std::int64_t distance = std::abs(snapshots_[index].ticks() - run_.ticks());
        const double loss = static_cast<double>(next - snapshots_[index - 1].ticks()) /
                            static_cast<double>(std::min(distance + 1, far));
        if (loss < least_loss) {
            least = index;
            least_loss = loss;
        }
    }
    return least;
}

} // namespace tama
