#pragma once

#include <tama/run.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tama {

inline constexpr std::int64_t default_snapshot_bytes = std::int64_t{256} << 20;

/// Copies of one run at different ticks, oldest first, within a number and a budget of bytes.
/// A game is any value, so a copy is weighed by how much the program grows while it is made. One
/// that fills freed memory seems to weigh nothing, so each counts as the heaviest so far.
/// A dropped copy stays as a spare, whose memory the next one reuses.
class Snapshots {
public:
    /// Two are kept whatever they weigh.
    Snapshots(std::size_t most, std::int64_t budget);

    /// Makes spares now, so that `keep` need not allocate until the game grows.
    void prepare(const Run& run, std::size_t count);

    /// Keeps a copy of `run`, whose tick has none yet. When room is needed, the one goes whose loss
    /// leaves the smallest gap; gaps within `near` ticks of `focus` count for more.
    void keep(const Run& run, std::int64_t focus = 0, std::int64_t near = 1);

    /// Takes `run` itself in, with no copy if there is a spare. `run` is then only good to assign
    /// to.
    void swap_in(Run& run);

    /// The reverse, for the latest snapshot, which must not be the only one.
    void swap_out(Run& run);

    void drop(std::size_t index);

    std::size_t size() const { return count_; }
    std::size_t capacity() const;
    const Run& operator[](std::size_t index) const { return slots_[index].run; }
    const Run& latest() const { return (*this)[count_ - 1]; }

    /// How many are not after `tick`.
    std::size_t count_up_to(std::int64_t tick) const;

    /// The latest that is not after `tick`; there must be one.
    const Run& at_or_before(std::int64_t tick) const { return (*this)[count_up_to(tick) - 1]; }

private:
    struct Slot {
        Run run;
        std::int64_t bytes = 0;
    };

    void copy_to(std::size_t index, const Run& run);
    void file_first_spare();
    void drop_least_useful(std::int64_t focus, std::int64_t near);

    std::size_t most_;
    std::int64_t budget_;
    std::vector<Slot> slots_; ///< `count_` snapshots, then the spares
    std::size_t count_ = 0;
    std::int64_t heaviest_ = 1;
};

} // namespace tama
