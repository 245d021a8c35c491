#include "sim/replay/player.hpp"

#include <algorithm>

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
    const Run& latest = snapshots_.latest();
    if (latest.ticks() > scout_->ticks()) *scout_ = latest;
    for (; most_updates > 0; --most_updates) {
        // The last update may be the one that crashed the game, which is for the viewer to reach.
        if (scout_->ticks() + 1 >= replay_.ticks()) {
            scout_.reset();
            return false;
        }
        try {
            step(*scout_);
        } catch (const std::exception&) {
            scout_.reset(); // the viewer meets it in its own time
            return false;
        }
        if (scout_->ticks() - snapshots_.latest().ticks() >= even_spacing()) keep(*scout_);
    }
    return true;
}

void ReplayPlayer::step(Run& run) {
    run.step(replay_.input(run.ticks() + 1));
    if (!desync_) desync_ = replay_.check(run);
}

void ReplayPlayer::keep(const Run& run) { snapshots_.keep(run, run_.ticks(), even_spacing()); }

std::int64_t ReplayPlayer::even_spacing() const {
    return std::max(replay_.ticks() / static_cast<std::int64_t>(snapshots_.capacity()),
                    least_spacing);
}

} // namespace tama
