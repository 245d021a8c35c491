#pragma once

#include <tama/math.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace tama::terminal {

/// Values in rows and columns.
template <class Value>
class Plane {
public:
    /// Keeps its memory.
    void reset(Vec2i size, Value fill = {}) {
        size_ = size;
        values_.assign(static_cast<std::size_t>(size.x) * size.y, fill);
    }

    Vec2i size() const { return size_; }
    bool contains(Vec2i at) const {
        return at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y;
    }

    Value& operator[](Vec2i at) { return values_[at.y * size_.x + at.x]; }
    const Value& operator[](Vec2i at) const { return values_[at.y * size_.x + at.x]; }

    std::span<Value> row(int y) { return std::span{values_}.subspan(y * size_.x, size_.x); }
    std::span<const Value> row(int y) const {
        return std::span{values_}.subspan(y * size_.x, size_.x);
    }

private:
    Vec2i size_;
    std::vector<Value> values_;
};

} // namespace tama::terminal
