#include "sim/replay/snapshots.hpp"

#include "support/heap.hpp"

#include <algorithm>

namespace tama {

Snapshots::Snapshots(std::size_t most, std::int64_t budget) : most_(most), budget_(budget) {
    slots_.reserve(most);
}

void Snapshots::prepare(const Run& run) {
    while (may_grow()) copy_to(slots_.size(), run);
}

void Snapshots::drop(std::size_t index) {
    const auto first = slots_.begin();
    std::rotate(first + index, first + index + 1, first + count_--);
}

std::int64_t Snapshots::capacity() const {
    return std::clamp<std::int64_t>(budget_ / latest_bytes_, fewest, most_);
}

std::size_t Snapshots::count_up_to(std::int64_t tick) const {
    const std::span kept{slots_.data(), count_};
    const auto tick_of = [](const Slot& slot) { return slot.run.ticks(); };
    return std::ranges::upper_bound(kept, tick, {}, tick_of) - kept.begin();
}

void Snapshots::copy_to(std::size_t index, const Run& run) {
    const std::int64_t heap_before = heap_in_use();
    if (index == slots_.size()) {
        slots_.push_back({run});
    } else {
        slots_[index].run = run;
    }
    Slot& slot = slots_[index];
    // Another thread may have freed memory meanwhile.
    latest_bytes_ = std::max<std::int64_t>(slot.bytes + heap_in_use() - heap_before, 1);
    bytes_ += latest_bytes_ - slot.bytes;
    slot.bytes = latest_bytes_;
}

void Snapshots::insert(const Run& run) {
    copy_to(count_, run);
    const auto first = slots_.begin();
    std::rotate(first + count_up_to(run.ticks()), first + count_, first + count_ + 1);
    ++count_;
}

void Snapshots::free_spare() {
    bytes_ -= slots_.back().bytes;
    slots_.pop_back();
}

} // namespace tama
