#include "replay/player.hpp"

#include <algorithm>
#include <cmath>

namespace tama {

ReplayPlayer::ReplayPlayer(Replay replay, const GameType& type, std::int64_t snapshot_bytes)
    : replay_(std::move(replay)), run_(replay_.begin(type)), snapshots_(512, snapshot_bytes),
      desync_(replay_.check(run_)) {
    snapshots_.keep(run_, [] { return 0; });
}

bool ReplayPlayer::seek(std::int64_t tick, std::int64_t most_updates) {
    constexpr std::int64_t least_spacing = 30;
    const std::int64_t target = std::clamp<std::int64_t>(tick, 0, replay_.ticks());
    const Run& nearest = snapshots_.at_or_before(target);
    if (target < run_.ticks() || nearest.ticks() > run_.ticks()) run_ = nearest;

    std::int64_t kept_at = nearest.ticks();
    const std::int64_t even_spacing = replay_.ticks() / snapshots_.capacity();
    for (; most_updates > 0 && run_.ticks() < target; --most_updates) {
        run_.step(replay_.input(run_.ticks() + 1));
        if (!desync_) desync_ = replay_.check(run_);
        // The gaps halve toward the target, so stepping back from there is cheap.
        const std::int64_t spacing = std::min(even_spacing, target - run_.ticks());
        if (run_.ticks() - kept_at >= std::max(spacing, least_spacing)) {
            snapshots_.keep(run_, [this] { return least_useful_snapshot(); });
            kept_at = run_.ticks();
        }
    }
    return run_.ticks() == target;
}

/// The one whose loss leaves the smallest gap, where gaps near the present count for more.
std::size_t ReplayPlayer::least_useful_snapshot() const {
    const std::int64_t far = replay_.ticks() / snapshots_.capacity() + 1;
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
