// Sprites: upright ones are filtered a row at a time, turned ones a pixel at a time.
#if defined(TAMA_RASTER_SPRITE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_SPRITE_INL
#undef TAMA_RASTER_SPRITE_INL
#else
#define TAMA_RASTER_SPRITE_INL
#endif

#include "assets/image.hpp"
#include "raster/slant-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// The image's column or row that shows at each whole coordinate.
HWY_INLINE Ints wrapped(const ImageAxis& axis, Floats at) {
    if (axis.wrap != Wrap::clamp) {
        const auto size = static_cast<float>(axis.last + 1);
        const float period = axis.wrap == Wrap::mirror ? 2 * size : size;
        at = at - hn::Floor((at + floats(0.5F)) * floats(1 / period)) * floats(period);
        at = hn::Min(at, floats(2 * size - 1) - at);
    }
    return hn::Min(hn::Max(hn::ConvertTo(int_tag, at), ints(axis.first)), ints(axis.last));
}

HWY_INLINE int wrapped(const ImageAxis& axis, int at) {
    if (axis.wrap == Wrap::clamp) return clamp(at, axis.first, axis.last);
    const int size = axis.last + 1;
    const int period = axis.wrap == Wrap::mirror ? 2 * size : size;
    at %= period;
    if (at < 0) at += period;
    return min(at, 2 * size - 1 - at);
}

/// The two columns or rows between which each sample lies.
struct Taps {
    HWY_INLINE Taps(const ImageAxis& axis, Floats offset, bool linear) {
        const Floats at = offset + floats(axis.middle + (linear ? -0.5F : nearest_bias));
        const Floats whole = hn::Floor(at);
        first = wrapped(axis, whole);
        second = wrapped(axis, whole + floats(1));
        weight = in_both_halves((at - whole) * floats(whole_fraction));
    }

    Ints first;
    Ints second;
    Halves weight; ///< of `second`
};

/// Reads the same columns from one row after another. Columns that lie within `vectors` vectors
/// are loaded and shuffled, which is several times faster than gathering them (0).
template <int vectors>
struct ColumnReader {
    HWY_INLINE ColumnReader(Ints wanted, int lowest)
        : columns(wanted), start(lowest),
          order(hn::IndicesFromVec(pixel_tag, hn::And(wanted - ints(lowest), ints(lanes - 1)))) {}

    HWY_INLINE Channels operator()(const Pixel* row) const {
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

    HWY_INLINE std::int64_t at(int y) const { return at_zero + y * step; }
    static HWY_INLINE int row(std::int64_t position) { return static_cast<int>(position >> shift); }

    static HWY_INLINE Halves weight(std::int64_t position) {
        return hn::Set(half_tag, static_cast<std::int16_t>(position >> (shift - 15) & 0x7fff));
    }

    std::int64_t at_zero;
    std::int64_t step;
};

/// One vector's width of an upright sprite.
struct Strip {
    template <int vectors>
    HWY_INLINE void draw(ColumnReader<vectors> first, ColumnReader<vectors> second) const {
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
HWY_INLINE PixelBox hard_edged(const Shape& shape, PixelBox box) {
    const Vec2 low = shape.center - shape.extent();
    const Vec2 high = shape.center + shape.extent();
    return intersection(box, {static_cast<int>(low.x + leading_edge_bias),
                              static_cast<int>(low.y + leading_edge_bias),
                              static_cast<int>(high.x + trailing_edge_bias),
                              static_cast<int>(high.y + trailing_edge_bias)});
}

HWY_INLINE int lowest_of(Ints values) { return hn::GetLane(hn::MinOfLanes(int_tag, values)); }

HWY_NOINLINE void draw_upright_sprite(const Shape& shape, const Brush& brush, PixelBox box,
                                      Band band) {
    box = hard_edged(shape, box);
    if (box.empty()) return;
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

template <bool linear>
HWY_NOINLINE void draw_turned_sprite(const Shape& shape, const Brush& brush, PixelBox box,
                                     Band band) {
    const bool hard = shape.on_grid();
    if (hard) box = hard_edged(shape, box);
    const Slant slant{shape};
    if (slant.flat() || box.empty()) return;
    const Channels tint = as_tint(hn::Set(pixel_tag, shape.color));
    const ImageAxis columns = brush.columns;
    const ImageAxis rows = brush.rows;
    const Floats u_step = floats(min(columns.reach / slant.u.reach, 8192));
    const Floats v_step = floats(min(rows.reach / slant.v.reach, 8192));
    const Pixel* pixels = brush.image->pixels.data();
    const Ints width = ints(brush.image->size.x);
    slant.for_each_vector(box, band, [&](Pixel* target, Floats u, Floats v, Floats limit) HWY_ATTR {
        const Taps across{columns, u * u_step, linear};
        const Taps down{rows, v * v_step, linear};
        const auto read = [&](Ints row) HWY_ATTR {
            const Ints start = row * width;
            const Channels first = split(hn::GatherIndex(pixel_tag, pixels, start + across.first));
            if constexpr (!linear) return first;
            return mixed(first, split(hn::GatherIndex(pixel_tag, pixels, start + across.second)),
                         across.weight);
        };
        Channels sample = read(down.first);
        if constexpr (linear) sample = mixed(sample, read(down.second), down.weight);
        const Floats coverage = hard ? limit : slant.u.coverage(u) * slant.v.coverage(v) * limit;
        blend(target, scaled(sample, scaled(tint, in_both_halves(coverage))));
    });
}

HWY_INLINE void draw_sprite(const Shape& shape, const Brush& brush, PixelBox box, Band band) {
    if (shape.upright()) return draw_upright_sprite(shape, brush, box, band);
    if (brush.filter == Filter::linear) return draw_turned_sprite<true>(shape, brush, box, band);
    draw_turned_sprite<false>(shape, brush, box, band);
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
