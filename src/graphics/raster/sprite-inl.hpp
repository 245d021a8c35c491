// Sprites. Upright ones are filtered a row at a time, which needs no gathering.
#if defined(TAMA_RASTER_SPRITE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_SPRITE_INL
#undef TAMA_RASTER_SPRITE_INL
#else
#define TAMA_RASTER_SPRITE_INL
#endif

#include "graphics/raster/sampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// Reads the same columns from one row after another. Columns that lie within `vectors` vectors
/// are loaded and shuffled, which is several times faster than gathering them (0).
template <int vectors>
struct ColumnReader {
    TAMA_INLINE ColumnReader(Ints wanted, int lowest)
        : columns(wanted), start(lowest),
          order(hn::IndicesFromVec(pixel_tag, hn::And(wanted - ints(lowest), ints(lanes - 1)))) {}

    TAMA_INLINE Channels operator()(const Pixel* row) const {
        if constexpr (vectors == 0) return split(hn::GatherIndex(pixel_tag, row, columns));
        const Pixels near = hn::TableLookupLanes(hn::LoadU(pixel_tag, row + start), order);
        if constexpr (vectors == 1) return split(near);
        const Pixels far = hn::TableLookupLanes(hn::LoadU(pixel_tag, row + start + lanes), order);
        return split(
            hn::IfThenElse(hn::RebindMask(pixel_tag, columns < ints(start + lanes)), near, far));
    }

    Ints columns;
    int start;
    decltype(hn::IndicesFromVec(pixel_tag, Ints{})) order;
};

/// The image's rows down an upright sprite, in fixed point.
struct RowWalk {
    static constexpr int shift = 30;
    static constexpr double one = 1 << shift;

    TAMA_INLINE std::int64_t at(int y) const { return at_zero + y * step; }
    static TAMA_INLINE int row(std::int64_t position) {
        return static_cast<int>(position >> shift);
    }

    static TAMA_INLINE Halves weight(std::int64_t position) {
        return hn::Set(half_tag, static_cast<std::int16_t>(position >> (shift - 15) & 0x7fff));
    }

    std::int64_t at_zero;
    std::int64_t step;
};

/// One vector's width of an upright sprite.
struct Strip {
    template <int vectors>
    TAMA_INLINE void draw(ColumnReader<vectors> first, ColumnReader<vectors> second) const {
        const Pixel* pixels = image.pixels.data();
        const std::ptrdiff_t width = image.size.x;
        const auto source = [&](int row) HWY_ATTR { return pixels + wrapped(rows, row) * width; };
        Pixel* out = target;
        std::int64_t position = walk.at(top);
        if (!linear) {
            for (int y = top; y < bottom; ++y, out += stride, position += walk.step) {
                blend(out, scaled(first(source(RowWalk::row(position))), tint));
            }
            return;
        }
        // Each row of the image is filtered across once, unless most of them are skipped.
        const int at_once = abs(walk.step) <= std::int64_t{2} << RowWalk::shift ? bottom - top : 1;
        Channels filtered[2 * Band::tallest + 2];
        for (int y = top; y < bottom; y += at_once) {
            const int one_end = RowWalk::row(position);
            const int other_end = RowWalk::row(walk.at(y + at_once - 1));
            const int lowest = min(one_end, other_end);
            for (int row = lowest; row <= max(one_end, other_end) + 1; ++row) {
                const Pixel* from = source(row);
                filtered[row - lowest] = mixed(first(from), second(from), weight);
            }
            for (int left = at_once; left > 0; --left, out += stride, position += walk.step) {
                const Channels* pair = filtered + (RowWalk::row(position) - lowest);
                blend(out, scaled(mixed(pair[0], pair[1], RowWalk::weight(position)), tint));
            }
        }
    }

    Channels tint;
    Halves weight;
    const Image& image;
    ImageAxis rows;
    RowWalk walk;
    Pixel* target;
    std::ptrdiff_t stride;
    int top;
    int bottom;
    bool linear;
};

/// The pixels of `box` whose centres are inside a shape whose edges run along the grid.
TAMA_INLINE PixelBox hard_edged(const Shape& shape, PixelBox box) {
    const Vec2 low = shape.center - shape.extent();
    const Vec2 high = shape.center + shape.extent();
    return intersection(box, {static_cast<int>(low.x + leading_edge_bias),
                              static_cast<int>(low.y + leading_edge_bias),
                              static_cast<int>(high.x + trailing_edge_bias),
                              static_cast<int>(high.y + trailing_edge_bias)});
}

TAMA_INLINE int lowest_of(Ints values) { return hn::GetLane(hn::MinOfLanes(int_tag, values)); }

TAMA_KERNEL void draw_upright_sprite(const Shape& shape, const Brush& brush, PixelBox box,
                                     Band band) {
    // Image pixels to a screen pixel. The limit only keeps absurd sprites from overflowing.
    const Vec2 step{clamp(brush.columns.reach / shape.x_axis.x, -8192, 8192),
                    clamp(brush.rows.reach / shape.y_axis.y, -8192, 8192)};
    const auto on_centers = [](float middle, float origin, float by) HWY_ATTR {
        const float at = middle - origin * by;
        return abs(by) == 1 && at == floor(at);
    };
    const bool linear = brush.filter == Filter::linear &&
                        !(on_centers(brush.columns.middle, shape.center.x, step.x) &&
                          on_centers(brush.rows.middle, shape.center.y, step.y));
    const auto fixed_step = static_cast<std::int64_t>(step.y * RowWalk::one);
    const double at_zero =
        (double{brush.rows.middle} + (linear ? -0.5 : nearest_bias)) * RowWalk::one +
        (0.5 - shape.center.y) * static_cast<double>(fixed_step);
    const RowWalk walk{static_cast<std::int64_t>(at_zero), fixed_step};

    for (int left = box.left; left < box.right; left += lanes) {
        const Ints columns = counting_from(left);
        const Floats x = centers(hn::Min(columns, ints(box.right - 1)), shape.center.x);
        const Taps taps{brush.columns, x * floats(step.x), linear};
        const Pixels color = hn::IfThenElseZero(
            hn::RebindMask(pixel_tag, columns < ints(box.right)), hn::Set(pixel_tag, shape.color));
        const Strip strip{as_tint(color),         taps.weight, *brush.image, brush.rows, walk,
                          band.at(left, box.top), band.stride, box.top,      box.bottom, linear};
        const int first = lowest_of(taps.first);
        const int second = lowest_of(taps.second);
        const Ints spread = hn::Max(taps.first - ints(first), taps.second - ints(second));
        if (hn::AllTrue(int_tag, spread < ints(lanes))) {
            strip.draw<1>({taps.first, first}, {taps.second, second});
        } else if (hn::AllTrue(int_tag, spread < ints(2 * lanes))) {
            strip.draw<2>({taps.first, first}, {taps.second, second});
        } else {
            strip.draw<0>({taps.first, first}, {taps.second, second});
        }
    }
}

TAMA_INLINE void draw_sprite(const Shape& shape, const Brush& brush, PixelBox box, Band band) {
    if (shape.on_grid()) box = hard_edged(shape, box);
    if (box.empty()) return;
    if (shape.upright()) return draw_upright_sprite(shape, brush, box, band);
    if (brush.filter == Filter::nearest) {
        return draw_turned_sprite<GatheringSampler<false>>(shape, brush, box, band);
    }
    if (brush.columns.wrap == Wrap::clamp && brush.rows.wrap == Wrap::clamp) {
        return draw_turned_sprite<CopyingSampler>(shape, brush, box, band);
    }
    draw_turned_sprite<GatheringSampler<true>>(shape, brush, box, band);
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
