#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace breakout {

/// A short list held by value, so that neither play nor a copy of the game allocates.
template <class Item, std::size_t Capacity>
class Few {
public:
    /// A full list stays as it is.
    void add(const Item& item) {
        if (size_ < Capacity) items_[size_++] = item;
    }

    template <class Predicate>
    void remove_if(Predicate unwanted) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }

    void clear() { size_ = 0; }
    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }

    Item& operator[](std::size_t index) { return items_[index]; }
    const Item& operator[](std::size_t index) const { return items_[index]; }
    Item* begin() { return items_.data(); }
    Item* end() { return items_.data() + size_; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, Capacity> items_{};
    std::size_t size_ = 0;
};

} // namespace breakout
