#pragma once

#include "sim/replay/input_log.hpp"
#include "sim/replay/snapshots.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace tama {

/// Takes a run back through its last ten seconds, from a few snapshots and the log of its input.
///
/// Play leaves a snapshot now and then. Going back, the gap before the present is played once more
/// and filled with snapshots, a little in each frame, so that they are ready when their turn comes.
class Rewinder {
public:
    static constexpr std::int64_t reach = 600; ///< ticks
    static constexpr std::int64_t stride = 2;  ///< the steps back that it prepares for

    /// With the copy or update that is under way by then, going back still fits in a frame.
    static constexpr std::chrono::milliseconds time_a_frame{7};

    /// `log` has the input of `run`, and must outlive this.
    Rewinder(const Run& run, const InputLog& log,
             std::int64_t snapshot_bytes = default_snapshot_bytes);

    /// Call after each update.
    void stepped(const Run& run);

    /// Sets `run` back by `ticks`, or as far as it can go, and says by how many. It works only
    /// while `has_time`; if that is too short it leaves `run` alone, and the next call goes on from
    /// there.
    std::int64_t rewind(Run& run, std::int64_t ticks, const std::function<bool()>& has_time = {});

private:
    std::int64_t earliest() const;
    std::int64_t spacing() const;
    bool work_toward(std::int64_t next);
    std::int64_t best_stop(std::int64_t wanted) const;

    const InputLog* log_;
    Snapshots snapshots_;
    std::int64_t furthest_;            ///< the latest tick that play has reached
    Run builder_;                      ///< plays from a snapshot up to `goal_`
    std::optional<std::int64_t> goal_; ///< none while it rests
};

} // namespace tama
