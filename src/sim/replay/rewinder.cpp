#include "sim/replay/rewinder.hpp"

#include <algorithm>

namespace tama {

// At the widest spacing, the oldest snapshot is two reaches old.
Rewinder::Rewinder(const Run& run, std::int64_t snapshot_bytes)
    : snapshots_(31, snapshot_bytes), inputs_(2 * reach + 1), furthest_(run.ticks()) {
    snapshots_.keep(run, [] { return 0; });
    snapshots_.prepare(run);
}

void Rewinder::stepped(const Run& run) {
    input(run.ticks()) = run.last_input();
    furthest_ = std::max(furthest_, run.ticks());
    while (snapshots_.size() > 1 && snapshots_[1].ticks() <= furthest_ - reach) snapshots_.drop(0);

    const std::int64_t gaps = snapshots_.capacity() - 1;
    const std::int64_t since_last = run.ticks() - snapshots_[snapshots_.size() - 1].ticks();
    if (since_last * gaps >= reach) snapshots_.keep(run, [] { return 0; });
}

std::int64_t Rewinder::available(const Run& run) const {
    return run.ticks() - std::max(snapshots_[0].ticks(), furthest_ - reach);
}

std::int64_t Rewinder::rewind(Run& run, std::int64_t ticks) {
    ticks = std::min(ticks, available(run));
    if (ticks <= 0) return 0;
    const std::int64_t target = run.ticks() - ticks;
    while (snapshots_[snapshots_.size() - 1].ticks() > target)
        snapshots_.drop(snapshots_.size() - 1);
    run = snapshots_[snapshots_.size() - 1];
    while (run.ticks() < target) run.step(input(run.ticks() + 1));
    return ticks;
}

} // namespace tama
