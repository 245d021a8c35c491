// Boxes and ellipses of one colour.
#if defined(TAMA_RASTER_SOLID_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_SOLID_INL
#undef TAMA_RASTER_SOLID_INL
#else
#define TAMA_RASTER_SOLID_INL
#endif

#include "graphics/raster/form-inl.hpp"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// Draws some rows of a strip. `target` and `row` move on to `end`.
template <class Ink, class Coverage>
TAMA_INLINE void paint_rows(const Ink& paint, const Coverage& coverage, Pixel*& target,
                            std::ptrdiff_t stride, int& row, int end) {
    for (; row < end; ++row, target += stride) paint(target, coverage(row));
}

template <bool opaque, class Form>
TAMA_INLINE void draw_small(const Shape& shape, const Form& form, PixelBox box, const Band& band) {
    const Paint<opaque> paint{shape.color};
    const float origin = shape.center.x;
    const std::ptrdiff_t stride = band.stride;
    Pixel* top = band.at(box.left, box.top);
    const int height = box.bottom - box.top;
    const auto strip = [&](int left) TAMA_INLINE_LAMBDA {
        const Ints columns = counting_from(left);
        return form.strip(centers(columns, origin), columns < ints(box.right));
    };
    for (int left = box.left; left < box.right; left += lanes, top += lanes) {
        const auto coverage = strip(left);
        Pixel* target = top;
        int row = 0;
        // Most bullets are between one and two such vectors wide.
        if (lanes == 8 && left + lanes < box.right) {
            left += lanes;
            top += lanes;
            for (const auto beside = strip(left); row < height; ++row, target += stride) {
                const Halves second = beside(row);
                paint(target, coverage(row));
                paint(target + lanes, second);
            }
        }
        paint_rows(paint, coverage, target, stride, row, height);
    }
}

/// Shapes come in long rows that have one brush and are all opaque or not. Calls `draw(shape, box)`
/// for each in the row that starts `entries`, until it refuses one. Returns how many it drew.
template <bool opaque, bool hollow, class Draw>
TAMA_INLINE std::size_t draw_row(const Shape* shapes, std::span<const BandEntry> entries,
                                 Draw draw) {
    const std::uint32_t brush = shapes[entries.front().shape].brush;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (index + look_ahead < entries.size())
            prefetch(shapes[entries[index + look_ahead].shape]);
        const Shape& shape = shapes[entries[index].shape];
        if (shape.brush != brush || (!hollow && (shape.color >= opaque_black) != opaque) ||
            !draw(shape, entries[index].box()))
            return index;
    }
    return entries.size();
}

/// Bullets and particles are mostly of one size.
template <bool opaque, bool hollow>
TAMA_KERNEL std::size_t draw_small_ellipses(const Shape* shapes, Vec2 hole,
                                            std::span<const BandEntry> entries,
                                            const Band& shared) {
    const Band band = shared; // which no pixel can alias
    const Shape* model = &shapes[entries.front().shape];
    SmallOvals ovals{*model, hole};
    return draw_row<opaque, hollow>(
        shapes, entries, [&](const Shape& shape, PixelBox box) TAMA_INLINE_LAMBDA {
            if (shape.x_axis.x != model->x_axis.x || shape.y_axis.y != model->y_axis.y) {
                if (!SmallOvals::suit(shape)) return false;
                model = &shape;
                ovals = {shape, hole};
            }
            draw_small<opaque>(shape, SmallEllipseForm<hollow>{ovals, shape.center.y, box}, box,
                               band);
            return true;
        });
}

/// Aligned vectors are faster, but take one strip more.
TAMA_INLINE int first_strip(PixelBox box, const Band& band) {
    return box.left - (box.right - box.left > 6 * lanes ? (box.left - band.left) & (lanes - 1) : 0);
}

TAMA_INLINE Lanes columns_in(PixelBox box, int left) {
    const Ints columns = counting_from(left);
    return hn::And(columns > ints(box.left - 1), columns < ints(box.right));
}

/// As `paint_rows`, for rows whose columns in `box` are all covered.
template <bool opaque>
TAMA_INLINE void fill_rows(Pixels color, PixelBox box, int left, Pixel*& target,
                           std::ptrdiff_t stride, int& row, int end) {
    if (opaque && left >= box.left && left + lanes <= box.right) {
        for (; row < end; ++row, target += stride) lay<true>(target, color);
        return;
    }
    const Pixels part = hn::IfThenElseZero(hn::RebindMask(pixel_tag, columns_in(box, left)), color);
    for (; row < end; ++row, target += stride) blend(target, part);
}

/// Most of a large shape's box is all covered, or not at all. In each strip, only the rows between
/// its outside and its core need coverage.
template <template <bool> class Form, bool opaque, bool hollow>
TAMA_KERNEL void draw_large(const Shape& shape, Vec2 hole, const BandEntry& entry,
                            const Band& band) {
    const PixelBox box = entry.box();
    constexpr int most_strips = 64;
    constexpr float spread = (lanes - 1) / 2.0F;
    const Form<hollow> form{shape, hole, box};
    const auto touched_at = form.touched(spread);
    const auto core_at = form.core(spread);
    const Paint<opaque> paint{shape.color};
    const Pixels color = hn::Set(pixel_tag, shape.color);
    const Vec2 origin = shape.center;
    const std::ptrdiff_t stride = band.stride;
    const int height = box.bottom - box.top;
    const auto row_at = [&](Floats y) TAMA_INLINE_LAMBDA {
        return rounded(clamped(y + floats(0.5F - center(box.top, origin.y)),
                               floats(static_cast<float>(height))));
    };
    for (int first = first_strip(box, band); first < box.right; first += most_strips * lanes) {
        HWY_ALIGN std::int32_t tops[most_strips];
        HWY_ALIGN std::int32_t core_tops[most_strips];
        HWY_ALIGN std::int32_t core_bottoms[most_strips];
        HWY_ALIGN std::int32_t bottoms[most_strips];
        std::uint64_t waiting = 0; // a bit for each strip that has something to draw
        for (int strip = 0; strip < most_strips && first + strip * lanes < box.right;
             strip += lanes) {
            const Ints lefts = counting_from(0) * ints(lanes) + ints(first + strip * lanes);
            const Floats x = centers(lefts, origin.x) + floats(spread);
            const Stretch touched = touched_at(x);
            const Stretch core = core_at(x);
            const Ints top = row_at(touched.low);
            const Ints bottom = row_at(touched.high);
            const Ints core_top = row_at(core.low);
            const Ints core_bottom = row_at(core.high);
            const Lanes cored = core_top < core_bottom;
            hn::Store(top, int_tag, tops + strip);
            hn::Store(hn::IfThenElse(cored, core_top, bottom), int_tag, core_tops + strip);
            hn::Store(core_bottom, int_tag, core_bottoms + strip);
            hn::Store(bottom, int_tag, bottoms + strip);
            Lanes shown = hn::And(top < bottom, lefts < ints(box.right));
            if constexpr (hollow) shown = hn::And(shown, core_bottom - core_top < ints(height));
            waiting |= std::uint64_t{bits_of(shown)} << strip;
        }
        for (; waiting != 0; waiting &= waiting - 1) {
            const int strip = std::countr_zero(waiting);
            const int left = first + strip * lanes;
            const auto coverage =
                form.strip(centers(counting_from(left), origin.x), columns_in(box, left));
            const int core_bottom = core_bottoms[strip];
            const int bottom = bottoms[strip];
            int row = tops[strip];
            Pixel* target = band.at(left, box.top + row);
            paint_rows(paint, coverage, target, stride, row, core_tops[strip]);
            if (row == bottom) continue;
            if constexpr (hollow) {
                target += (core_bottom - row) * stride;
                row = core_bottom;
            } else {
                fill_rows<opaque>(color, box, left, target, stride, row, core_bottom);
            }
            paint_rows(paint, coverage, target, stride, row, bottom);
        }
    }
}

template <bool opaque>
TAMA_INLINE void fill_box(Pixel color, PixelBox box, const Band& band) {
    const int first = first_strip(box, band);
    const int last = (box.right - 1 - first) & -lanes;
    const Pixels all = hn::Set(pixel_tag, color);
    const std::ptrdiff_t stride = band.stride;
    Pixel* target = band.at(first, box.top);
    int row = box.top;
    if (last == 0) return fill_rows<opaque>(all, box, first, target, stride, row, box.bottom);
    const Pixels head = all - before(box.left, counting_from(first), all);
    const Pixels tail = before(box.right, counting_from(first + last), all);
    for (; row < box.bottom; ++row, target += stride) {
        // Opaque vectors may overlap, and so need no blending at the ends.
        opaque ? lay<true>(target + (box.left - first), all) : blend(target, head);
        for (int x = lanes; x < last; x += lanes) lay<opaque>(target + x, all);
        opaque ? lay<true>(target + (box.right - lanes - first), all) : blend(target + last, tail);
    }
}

template <bool opaque>
TAMA_KERNEL std::size_t fill_boxes(const Shape* shapes, std::span<const BandEntry> entries,
                                   const Band& shared) {
    const Band band = shared; // which no pixel can alias
    return draw_row<opaque, false>(shapes, entries,
                                   [&](const Shape& shape, PixelBox box) TAMA_INLINE_LAMBDA {
                                       if (!shape.fills(box)) return false;
                                       fill_box<opaque>(shape.color, box, band);
                                       return true;
                                   });
}

/// Draws the first entry, and perhaps more. Returns how many.
template <bool opaque, bool hollow>
TAMA_INLINE std::size_t draw_solid(const Shape* shapes, const Brush& brush,
                                   std::span<const BandEntry> entries, const Band& band) {
    const BandEntry& entry = entries.front();
    const Shape& shape = shapes[entry.shape];
    const PixelBox box = entry.box();
    if (brush.kind == ShapeKind::ellipse) {
        if (SmallOvals::suit(shape))
            return draw_small_ellipses<opaque, hollow>(shapes, brush.hole, entries, band);
        if (min(shape.extent().x, shape.extent().y) > 1e-6F)
            draw_large<EllipseForm, opaque, hollow>(shape, brush.hole, entry, band);
    } else if (!hollow && shape.upright() && shape.fills(box)) {
        return fill_boxes<opaque>(shapes, entries, band);
    } else if (SmallBoxForm<hollow>::suits(shape.extent())) {
        draw_small<opaque>(shape, SmallBoxForm<hollow>{shape, brush.hole, box}, box, band);
    } else {
        draw_large<BoxForm, opaque, hollow>(shape, brush.hole, entry, band);
    }
    return 1;
}

TAMA_INLINE bool is_plain_solid(const Brush& brush) {
    return (brush.kind == ShapeKind::box || brush.kind == ShapeKind::ellipse) &&
           brush.finish.technique == nullptr;
}

/// Draws entries up to the first that is not a plain solid, and returns how many.
TAMA_KERNEL std::size_t draw_solids(const Shape* shapes, const Brush* brushes,
                                    std::span<const BandEntry> entries, const Band& band) {
    for (std::size_t index = 0; index < entries.size();) {
        prefetch(shapes, brushes, entries, index);
        const Shape& shape = shapes[entries[index].shape];
        const Brush& brush = brushes[shape.brush];
        if (!is_plain_solid(brush)) return index;
        if (brush.hole.x > 0) {
            index += draw_solid<false, true>(shapes, brush, entries.subspan(index), band);
        } else if (shape.color >= opaque_black) {
            index += draw_solid<true, false>(shapes, brush, entries.subspan(index), band);
        } else {
            index += draw_solid<false, false>(shapes, brush, entries.subspan(index), band);
        }
    }
    return entries.size();
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
