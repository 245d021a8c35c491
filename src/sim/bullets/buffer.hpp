#pragma once

#include <algorithm>
#include <cstddef>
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
    ~Buffer() { ::operator delete(items_, alignment); }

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
        auto* larger = static_cast<Item*>(::operator new(capacity * sizeof(Item), alignment));
        if (!empty()) std::memcpy(larger, items_, size_ * sizeof(Item));
        ::operator delete(items_, alignment);
        items_ = larger;
        capacity_ = capacity;
    }

private:
    static constexpr std::align_val_t alignment{64};

    [[gnu::noinline]] void grow(std::size_t needed) {
        constexpr std::size_t small_bytes = 32 << 10; // below this, doubling wastes little
        const std::size_t slack = needed * sizeof(Item) < small_bytes ? needed : needed * 2 / 5;
        constexpr std::size_t least_slack = std::max<std::size_t>(16, 2048 / sizeof(Item));
        reserve(needed + std::max(slack, least_slack));
    }

    Item* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace tama::bullet_engine
