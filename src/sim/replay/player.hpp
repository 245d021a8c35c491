#pragma once

#include "sim/replay/snapshots.hpp"

#include <tama/replay.hpp>

#include <cstdint>
#include <limits>
#include <optional>

namespace tama {

/// Plays a replay, checks it on the way, and seeks in it. It keeps snapshots evenly over all that
/// it has played, and more of them just behind where it stands.
class ReplayPlayer {
public:
    /// Throws `Error` for a replay of another game.
    ReplayPlayer(Replay replay, const GameType& type,
                 std::int64_t snapshot_bytes = default_snapshot_bytes);

    const Replay& replay() const { return replay_; }
    const Run& run() const { return run_; }
    bool at_end() const { return run_.ticks() == replay_.ticks(); }

    /// The first wrong checksum so far. Play goes on after it.
    const std::optional<Desync>& desync() const { return desync_; }

    /// Goes toward `tick` by at most `most_updates`, and says whether it has arrived. A tick
    /// outside the replay means its nearer end.
    bool seek(std::int64_t tick,
              std::int64_t most_updates = std::numeric_limits<std::int64_t>::max());

    /// Plays ahead on a second run, by at most `most_updates`, so that later seeks are quick and a
    /// wrong checksum is known early. False once there is nothing left to do.
    bool scout(std::int64_t most_updates);

private:
    void step(Run& run);
    void keep(const Run& run);
    std::int64_t even_spacing() const;

    Replay replay_;
    Run run_;
    std::optional<Run> scout_; ///< none once it has reached the end
    Snapshots snapshots_;
    std::optional<Desync> desync_;
};

} // namespace tama
