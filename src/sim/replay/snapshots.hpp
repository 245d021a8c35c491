#pragma once

#include <tama/run.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tama {

inline constexpr std::int64_t default_snapshot_bytes = std::int64_t{256} << 20;

/// Copies of one run at different ticks, oldest first, within a number and a budget of bytes.
/// A game is any value, so a copy is weighed by how much the heap grows while it is made.
/// A dropped copy stays as a spare, whose memory the next one reuses.
class Snapshots {
public:
    /// Two are kept whatever they weigh.
    Snapshots(std::size_t most, std::int64_t budget);

    /// Makes spares now, so that `keep` need not allocate until the game grows.
    void prepare(const Run& run);

    /// Keeps a copy of `run`, whose tick has none yet. `least_useful()` gives the index of a
    /// snapshot to drop when room is needed.
    template <class Choose>
    void keep(const Run& run, Choose least_useful) {
        if (count_ >= fewest && count_ == slots_.size() && !may_grow()) drop(least_useful());
        insert(run);
        while (bytes_ > budget_ && slots_.size() > fewest) {
            if (count_ == slots_.size()) drop(least_useful());
            free_spare();
        }
    }

    void drop(std::size_t index);

    std::size_t size() const { return count_; }
    const Run& operator[](std::size_t index) const { return slots_[index].run; }

    /// The latest that is not after `tick`; there must be one.
    const Run& at_or_before(std::int64_t tick) const { return (*this)[count_up_to(tick) - 1]; }

    /// How many would fit if each weighed as much as the latest.
    std::int64_t capacity() const;

private:
    static constexpr std::size_t fewest = 2;

    struct Slot {
        Run run;
        std::int64_t bytes = 0;
    };

    bool may_grow() const { return slots_.size() < most_ && bytes_ + latest_bytes_ <= budget_; }
    std::size_t count_up_to(std::int64_t tick) const;
    void copy_to(std::size_t index, const Run& run);
    void insert(const Run& run);
    void free_spare();

    std::size_t most_;
    std::int64_t budget_;
    std::vector<Slot> slots_; ///< `count_` snapshots, then the spares
    std::size_t count_ = 0;
    std::int64_t bytes_ = 0;
    std::int64_t latest_bytes_ = 1;
};

} // namespace tama
