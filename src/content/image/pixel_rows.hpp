#pragma once

#include "content/image/pixel.hpp"

#include <cstddef>
#include <new>
#include <vector>

namespace tama {

template <class Value>
struct CacheLineAllocator {
    using value_type = Value;
    static constexpr std::align_val_t line{64};

    CacheLineAllocator() = default;
    template <class Other>
    CacheLineAllocator(CacheLineAllocator<Other> /*other*/) {}

    Value* allocate(std::size_t count) {
        return static_cast<Value*>(::operator new(count * sizeof(Value), line));
    }
    void deallocate(Value* first, std::size_t /*count*/) { ::operator delete(first, line); }

    friend bool operator==(CacheLineAllocator, CacheLineAllocator) = default;
};

/// They start on a cache line, so that a row of a sheet's tile takes one line rather than two.
using PixelRows = std::vector<Pixel, CacheLineAllocator<Pixel>>;

} // namespace tama
