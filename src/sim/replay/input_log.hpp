#pragma once

#include <tama/input.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tama {

/// The input of every update of a run, kept as its changes.
class InputLog {
public:
    /// With room for this many changes.
    explicit InputLog(std::size_t room = 0) { changes_.reserve(room); }

    std::int64_t ticks() const { return ticks_; }

    /// The input of the update with this number, from 1 to `ticks()`.
    const InputFrame& at(std::int64_t tick) const {
        return std::prev(std::ranges::upper_bound(changes_, tick, {}, &Change::tick))->input;
    }

    /// The same with no search, for ticks that follow each other. `place` starts at 0.
    const InputFrame& at(std::int64_t tick, std::size_t& place) const {
        place += place + 1 < changes_.size() && changes_[place + 1].tick <= tick;
        return changes_[place].input;
    }

    /// The input of the next `count` updates, which is 1 or more.
    void add(const InputFrame& input, int count = 1) {
        if (changes_.empty() || input != changes_.back().input)
            changes_.push_back({ticks_ + 1, input});
        ticks_ += count;
    }

    /// Forgets the updates after this one.
    void cut(std::int64_t tick) {
        while (!changes_.empty() && changes_.back().tick > tick) changes_.pop_back();
        ticks_ = tick;
    }

private:
    struct Change {
        std::int64_t tick = 0;
        InputFrame input;
    };

    std::vector<Change> changes_;
    std::int64_t ticks_ = 0;
};

} // namespace tama
