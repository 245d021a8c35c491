// Leaving out what later shapes cover. A word for each of a band's columns has a bit for each row.
#if defined(TAMA_RASTER_HIDING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_HIDING_INL
#undef TAMA_RASTER_HIDING_INL
#else
#define TAMA_RASTER_HIDING_INL
#endif

#include "graphics/raster/form-inl.hpp"

#include <array>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

using Words = Pixels;

TAMA_INLINE Words rows_of(BandEntry entry, Cover cover) {
    return hn::Set(pixel_tag, ~0U >> (Cover::tallest - (entry.bottom - entry.top))
                                         << (entry.top - cover.top));
}

/// Those of an entry's pixels in some columns that are not covered.
TAMA_INLINE Words open_at(int left, BandEntry entry, Cover cover) {
    return hn::AndNot(hn::LoadU(pixel_tag, cover.columns + left),
                      before(entry.right, counting_from(left), rows_of(entry, cover)));
}

TAMA_INLINE bool shows(BandEntry entry, Cover cover) {
    Words open = hn::Zero(pixel_tag);
    for_each_vector_of(entry.right - entry.left, [&](int first) TAMA_INLINE_LAMBDA {
        open = hn::Or(open, open_at(entry.left + first, entry, cover));
    });
    return !hn::AllTrue(pixel_tag, open == hn::Zero(pixel_tag));
}

/// Narrows an entry that shows to the box round its pixels that are not covered.
TAMA_INLINE void narrow(BandEntry& entry, Cover cover) {
    const Words none = hn::Zero(pixel_tag);
    Words open = none;
    std::uint64_t open_columns = 0; // of use only if the entry is no wider
    for_each_vector_of(entry.right - entry.left, [&](int first) TAMA_INLINE_LAMBDA {
        const Words here = open_at(entry.left + first, entry, cover);
        open_columns |= std::uint64_t{bits_of(hn::RebindMask(int_tag, here != none))} << first % 64;
        open = hn::Or(open, here);
    });
    open = hn::Or(open, hn::Shuffle1032(open));
    open = hn::Or(open, hn::Shuffle2301(open));
    HWY_ALIGN std::uint32_t words[lanes];
    hn::Store(open, pixel_tag, words);
    std::uint32_t open_rows = 0;
#pragma GCC unroll 4
    for (int lane = 0; lane < lanes; lane += 4) open_rows |= words[lane];
    if (entry.right - entry.left <= 64) {
        entry.right = static_cast<std::uint16_t>(entry.left + std::bit_width(open_columns));
        entry.left = static_cast<std::uint16_t>(entry.left + std::countr_zero(open_columns));
    }
    entry.top = static_cast<std::uint16_t>(cover.top + std::countr_zero(open_rows));
    entry.bottom = static_cast<std::uint16_t>(cover.top + std::bit_width(open_rows));
}

/// Marks the entry's pixels that an opaque box or ellipse surely covers.
TAMA_INLINE void mark(const Shape& shape, ShapeKind kind, BandEntry entry, Cover cover) {
    const Vec2 extent = shape.extent();
    if (!(min(extent.x, extent.y) > 1)) return;
    const auto mark_columns = [&](const auto& filled_at) TAMA_INLINE_LAMBDA {
        const Floats to_row = floats(0.5F - center(cover.top, shape.center.y));
        const Words all = hn::Set(pixel_tag, ~0U);
        const Words rows = rows_of(entry, cover);
        const auto row_at = [&](Floats y) TAMA_INLINE_LAMBDA {
            return rounded(clamped(y + to_row, floats(Cover::tallest)));
        };
        const auto bits = [](Ints count) TAMA_INLINE_LAMBDA {
            return hn::BitCast(pixel_tag, hn::And(count, ints(Cover::tallest - 1)));
        };
        for (int left = entry.left; left < entry.right; left += lanes) {
            const Ints columns = counting_from(left);
            const Stretch filled = filled_at(centers(columns, shape.center.x));
            const Ints first = row_at(filled.low);
            const Ints end = row_at(filled.high);
            const Words run = hn::IfThenElseZero(
                hn::RebindMask(pixel_tag, hn::And(first < end, columns < ints(entry.right))),
                hn::And(all << bits(first), all >> bits(hn::Neg(end))));
            std::uint32_t* words = cover.columns + left;
            hn::StoreU(hn::Or(hn::LoadU(pixel_tag, words), hn::And(run, rows)), pixel_tag, words);
        }
    };
    kind == ShapeKind::ellipse ? mark_columns(Oval{extent}.filled(0))
                               : mark_columns(Lozenge{shape}.filled(0));
}

TAMA_KERNEL std::size_t sift_entries(const Shape* shapes, const Brush* brushes,
                                     std::span<BandEntry> entries, Cover cover) {
    // Step by step for some entries at a time, so that none waits for the result of the last.
    std::array<BandEntry, 32> some;
    std::array<std::uint16_t, some.size()> lefts;
    std::size_t kept = entries.size();
    for (std::size_t end = entries.size(); end > 0;) {
        const std::size_t last = end - 1;
        const std::size_t tested = min(end, some.size());
        end -= tested;
        std::uint32_t shown = 0;
        for (std::size_t back = 0; back < tested; ++back)
            shown |= (shows(entries[last - back], cover) ? 1U : 0U) << back;
        std::size_t count = 0;
        for (; shown != 0; shown &= shown - 1)
            some[count++] = entries[last - std::countr_zero(shown)];
        for (std::size_t index = 0; index < count; ++index) {
            prefetch(shapes[some[index].shape]);
            lefts[index] = some[index].left;
            narrow(some[index], cover);
        }
        for (std::size_t index = 0; index < count; ++index) {
            const BandEntry entry = some[index];
            const Shape& shape = shapes[entry.shape];
            const Brush& brush = brushes[shape.brush];
            if (is_opaque(shape, brush)) mark(shape, brush.kind, entry, cover);
            entries[--kept] = entry;
            // A turned sprite's samples are rounded from its left edge on.
            if (brush.kind == ShapeKind::sprite) entries[kept].left = lefts[index];
        }
    }
    return kept;
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
