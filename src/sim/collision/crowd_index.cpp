// A body is filed under the cell of its top left corner, on a level whose cells are larger than it.
// So it can meet only bodies of the cells around, and those of one row lie side by side in memory.
// Where there is room, cells are tall and narrow, so that few bodies reach into the row below.
#include "sim/collision/crowd_index.hpp"

#include "base/simd_targets.hpp"
#include "sim/collision/counting_sort.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/collision/crowd_index.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tama::crowd_index::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Word = std::uint32_t;
constexpr hn::CappedTag<float, widest> floats;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
constexpr hn::RebindToSigned<decltype(floats)> integers;
using Floats = hn::Vec<decltype(floats)>;

// A body's grade is the top of the bits of half its size, so there are eight to each doubling.
constexpr int grade_shift = 20;
constexpr Word grades_a_level = 8;
constexpr Word largest = 2038;
constexpr Word not_finite = 2047;

// A body counts as large enough to lie within this many cells of the origin. Then rounding moves it
// by far less than the twentieth by which cells are too large.
constexpr float farthest_cell = 0x1p18F;
constexpr float cell_margin = 1.05F;

template <class Float>
struct Columns {
    Columns(Float* edges, std::size_t length)
        : left(edges), top(left + length), right(top + length), bottom(right + length) {}

    Bounds at(std::size_t place) const {
        return {left[place], top[place], right[place], bottom[place]};
    }

    Float* left;
    Float* top;
    Float* right;
    Float* bottom;
};

/// The column or row of a coordinate, for each lane.
HWY_INLINE auto lines_of(Floats places, float cells_a_unit) {
    return hn::ConvertTo(integers, hn::Floor(hn::Mul(places, hn::Set(floats, cells_a_unit))));
}

/// The same for the place that lies `back` cells before.
HWY_INLINE int line_of(float place, float cells_a_unit, float back = 0) {
    return static_cast<int>(__builtin_floorf(
        std::clamp(place * cells_a_unit - back, -2 * farthest_cell, 2 * farthest_cell)));
}

HWY_INLINE Word key_in(const CrowdLevel& level, int column, int row) {
    return (static_cast<Word>(row) * level.row_stride + static_cast<Word>(column)) & level.key_mask;
}

HWY_INLINE auto keys_in(const CrowdLevel& level, Floats left, Floats top) {
    const auto columns = hn::BitCast(words, lines_of(left, level.columns_a_unit));
    const auto rows = hn::BitCast(words, lines_of(top, level.rows_a_unit));
    return hn::And(hn::Add(hn::Mul(rows, hn::Set(words, level.row_stride)), columns),
                   hn::Set(words, level.key_mask));
}

#include "sim/collision/crowd_search-inl.hpp"
#include "sim/collision/crowd_sort-inl.hpp"

const Kernels* kernel_table() {
    static constexpr Kernels table{sort_bodies, find_near, find_pairs};
    return &table;
}

} // namespace tama::crowd_index::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama::crowd_index {

HWY_EXPORT(kernel_table);

const Kernels& kernels() { return *HWY_DYNAMIC_DISPATCH(kernel_table)(); }

} // namespace tama::crowd_index
#endif
