#pragma once

#include "sim/replay/snapshots.hpp"

#include <cstdint>
#include <vector>

namespace tama {

/// The last ten seconds of live play, as a few snapshots and the input between them. A heavy game
/// gets fewer snapshots, further apart. Steady play allocates nothing.
class Rewinder {
public:
    static constexpr std::int64_t reach = 600; ///< ticks

    explicit Rewinder(const Run& run, std::int64_t snapshot_bytes = default_snapshot_bytes);

    /// Call after each update.
    void stepped(const Run& run);

    /// How many ticks `run` can go back.
    std::int64_t available(const Run& run) const;

    /// Sets `run` back by `ticks`, or as far as it can go, and says by how many.
    std::int64_t rewind(Run& run, std::int64_t ticks);

private:
    InputFrame& input(std::int64_t tick) { return inputs_[tick % std::ssize(inputs_)]; }

    Snapshots snapshots_;
    std::vector<InputFrame> inputs_;
    std::int64_t furthest_; ///< the latest tick that play has reached
};

} // namespace tama
