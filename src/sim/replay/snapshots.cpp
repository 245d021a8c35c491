#include "sim/replay/snapshots.hpp"

#include "platform/process.hpp"

#include <algorithm>
#include <limits>

namespace tama {

Snapshots::Snapshots(std::size_t most, std::int64_t budget) : most_(most), budget_(budget) {
    slots_.reserve(most);
}

void Snapshots::prepare(const Run& run, std::size_t count) {
    while (slots_.size() < std::min(count, capacity())) copy_to(slots_.size(), run);
}

void Snapshots::keep(const Run& run, std::int64_t focus, std::int64_t near) {
    if (count_ >= capacity()) drop_least_useful(focus, near);
    copy_to(count_, run);
    file_first_spare();
    for (; slots_.size() > capacity(); slots_.pop_back()) {
        if (count_ == slots_.size()) drop_least_useful(focus, near);
    }
}

void Snapshots::swap_in(Run& run) {
    if (count_ == slots_.size()) return keep(run);
    std::swap(slots_[count_].run, run);
    file_first_spare();
}

void Snapshots::swap_out(Run& run) { std::swap(slots_[--count_].run, run); }

void Snapshots::drop(std::size_t index) {
    const auto first = slots_.begin();
    std::rotate(first + index, first + index + 1, first + count_--);
}

std::size_t Snapshots::capacity() const {
    return static_cast<std::size_t>(std::clamp<std::int64_t>(budget_ / heaviest_, 2, most_));
}

std::size_t Snapshots::count_up_to(std::int64_t tick) const {
    const std::span kept{slots_.data(), count_};
    const auto tick_of = [](const Slot& slot) { return slot.run.ticks(); };
    return std::ranges::upper_bound(kept, tick, {}, tick_of) - kept.begin();
}

void Snapshots::copy_to(std::size_t index, const Run& run) {
    const std::int64_t before = memory_in_use();
    if (index == slots_.size()) {
        slots_.push_back({run});
    } else {
        slots_[index].run = run;
    }
    slots_[index].bytes += memory_in_use() - before;
    heaviest_ = std::max(heaviest_, slots_[index].bytes);
}

void Snapshots::file_first_spare() {
    const auto first = slots_.begin();
    std::rotate(first + count_up_to(slots_[count_].run.ticks()), first + count_,
                first + count_ + 1);
    ++count_;
}

// The first is the only way back to the start, and the last is the furthest that play has come.
void Snapshots::drop_least_useful(std::int64_t focus, std::int64_t near) {
    std::size_t least = 1;
    double least_loss = std::numeric_limits<double>::max();
    for (std::size_t index = 1; index + 1 < count_; ++index) {
        const std::int64_t gap = (*this)[index + 1].ticks() - (*this)[index - 1].ticks();
        const std::int64_t distance = std::abs((*this)[index].ticks() - focus);
        const double loss =
            static_cast<double>(gap) / static_cast<double>(std::min(distance + 1, near));
        if (loss < least_loss) {
            least = index;
            least_loss = loss;
        }
    }
    drop(least);
}

} // namespace tama
