#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <type_traits>

namespace tama::bullet_engine {

/// An array of plain data on cache-line boundaries. Unlike `std::vector` it leaves new items
/// unwritten, and grows by two fifths, which keeps a large pool's memory close to what it uses.
template <class Item>
class Buffer {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    Buffer() = default;
    Buffer(const Buffer& other) { *this = other; }
    ~Buffer() { std::free(memory_); }

    Buffer& operator=(const Buffer& other) {
        if (this == &other) return *this;
        size_ = 0;
        if (!other.empty())
            std::memcpy(extend(other.size_), other.items_, other.size_ * sizeof(Item));
        return *this;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Item* data() { return items_; }
    const Item* data() const { return items_; }
    Item& operator[](std::size_t index) { return items_[index]; }
    const Item& operator[](std::size_t index) const { return items_[index]; }

    /// Adds `count` items, and returns the first.
    Item* extend(std::size_t count) {
        if (size_ + count > capacity_) [[unlikely]]
            grow(size_ + count);
        size_ += count;
        return items_ + size_ - count;
    }

    void shrink(std::size_t size) { size_ = std::min(size_, size); }

    void reserve(std::size_t capacity) {
        if (capacity <= capacity_) return;
        // `realloc` lets a large array keep its pages. New ones cost more than many ticks' work.
        const std::ptrdiff_t skipped = reinterpret_cast<std::byte*>(items_) - memory_;
        void* const larger = std::realloc(memory_, capacity * sizeof(Item) + alignment);
        if (!larger) throw std::bad_alloc{};
        memory_ = static_cast<std::byte*>(larger);
        std::byte* const start =
            memory_ + (alignment - reinterpret_cast<std::uintptr_t>(larger) % alignment);
        if (start != memory_ + skipped)
            std::memmove(start, memory_ + skipped, size_ * sizeof(Item));
        items_ = reinterpret_cast<Item*>(start);
        capacity_ = capacity;
    }

private:
    static constexpr std::size_t alignment = 64;

    [[gnu::noinline]] void grow(std::size_t needed) {
        constexpr std::size_t small_bytes = 32 << 10; // below this, doubling wastes little
        const std::size_t slack = needed * sizeof(Item) < small_bytes ? needed : needed * 2 / 5;
        constexpr std::size_t least_slack = std::max<std::size_t>(16, 2048 / sizeof(Item));
        reserve(needed + std::max(slack, least_slack));
    }

    Item* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    std::byte* memory_ = nullptr; ///< the allocation that `items_` lies in
};

} // namespace tama::bullet_engine
