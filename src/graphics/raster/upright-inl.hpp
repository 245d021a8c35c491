// Upright sprites of any size. Each of the image's rows is stretched across once, which needs no
// gathering, and then shown on the rows that it covers.
#if defined(TAMA_RASTER_UPRIGHT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_UPRIGHT_INL
#undef TAMA_RASTER_UPRIGHT_INL
#else
#define TAMA_RASTER_UPRIGHT_INL
#endif

#include "graphics/raster/laying-inl.hpp"
#include "graphics/raster/sampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// How the columns that a vector shows lie in the image, from the fastest to read to the slowest.
enum class Spread : std::uint8_t { in_order, one_vector, two_vectors, apart };

/// Reads the same columns from one row after another.
struct ColumnReader {
    template <Spread spread>
    TAMA_INLINE Pixels read(const Pixel* row) const {
        if constexpr (spread == Spread::apart)
            return hn::GatherIndex(pixel_tag, row + start, columns);
        const Pixels first = pixels_at(row + start);
        if constexpr (spread == Spread::in_order) return first;
        const auto order = hn::IndicesFromVec(pixel_tag, hn::And(columns, ints(lanes - 1)));
        const Pixels near = hn::TableLookupLanes(first, order);
        if constexpr (spread == Spread::one_vector) return near;
        const Pixels far = hn::TableLookupLanes(pixels_at(row + start + lanes), order);
        return hn::IfThenElse(hn::RebindMask(pixel_tag, columns < ints(lanes)), near, far);
    }

    static TAMA_INLINE ColumnReader of(Ints columns) {
        const Ints lowest = hn::MinOfLanes(int_tag, columns);
        return {columns - lowest, hn::GetLane(lowest)};
    }

    Ints columns; ///< counted from `start`
    int start;
};

/// One vector's width of a sprite.
struct Strip {
    /// Calls `read` with the spread as a type.
    template <class Read>
    TAMA_INLINE void with_spread(Read read) const {
        using enum Spread;
        if (spread == in_order) return read(std::integral_constant<Spread, in_order>{});
        if (spread == one_vector) return read(std::integral_constant<Spread, one_vector>{});
        if (spread == two_vectors) return read(std::integral_constant<Spread, two_vectors>{});
        read(std::integral_constant<Spread, apart>{});
    }

    ColumnReader first;
    ColumnReader second;
    Halves weight; ///< of `second`
    Spread spread;
};

/// The strips of a stretch of a sprite's columns. Finding them together hides how long each takes.
template <bool linear>
struct Strips {
    static constexpr int widest = 64;

    TAMA_INLINE Strips(const Shape& shape, const ImageAxis& axis, float step, PixelBox box)
        : count((box.right - box.left + lanes - 1) / lanes) {
        for (int index = 0; index < count; ++index) {
            const Ints columns = counting_from(box.left + index * lanes);
            const Ints shown = hn::Min(columns, ints(box.right - 1));
            const Taps taps{axis, centers(shown, shape.center.x) * floats(step), linear};
            Strip& strip = all[index];
            strip.first = ColumnReader::of(taps.first);
            Ints furthest = strip.first.columns;
            auto in_order = furthest == shown - ints(box.left + index * lanes);
            if constexpr (linear) {
                strip.second = {furthest, strip.first.start + 1};
                strip.weight = taps.weight;
                if (axis.wrap == Wrap::clamp) {
                    // Beyond either end the taps are the same, and what is next has no weight.
                    const auto same = hn::VecFromMask(int_tag, taps.first == taps.second);
                    strip.weight = hn::AndNot(hn::BitCast(half_tag, same), taps.weight);
                } else {
                    strip.second = ColumnReader::of(taps.second);
                    in_order = hn::And(in_order, strip.second.columns == furthest);
                    furthest = hn::Max(furthest, strip.second.columns);
                }
            }
            const auto over = [&](int most) TAMA_INLINE_LAMBDA {
                return hn::AllTrue(int_tag, furthest < ints(most)) ? 0 : 1;
            };
            strip.spread = static_cast<Spread>((hn::AllTrue(int_tag, in_order) ? 0 : 1) +
                                               over(lanes) + over(2 * lanes));
        }
    }

    Strip all[widest / lanes];
    int count;
};

/// Which of the image's rows a sprite reads in a band, and where each shows.
struct RowPlan {
    static constexpr int most_reads = 2 * Band::tallest + Band::padding;

    TAMA_INLINE RowPlan(const Shape& shape, const Brush& brush, float step, PixelBox box,
                        bool linear)
        : height(box.bottom - box.top) {
        const Floats middle = floats(brush.rows.middle + (linear ? -0.5F : nearest_bias));
        const auto place = [&](Ints steps) TAMA_INLINE_LAMBDA {
            return centers(steps + ints(box.top), shape.center.y) * floats(step) + middle;
        };
        const Floats top = hn::Floor(place(ints(0)));
        const Floats bottom = hn::Floor(place(ints(height - 1)));
        const Floats lowest = hn::Min(top, bottom);

        // Each row of the image is read once, unless most of them are skipped.
        const int extra = linear ? 1 : 0;
        const float span = hn::GetLane(hn::Abs(bottom - top));
        const bool dense = span < static_cast<float>((height << extra) - extra);
        reads = dense ? static_cast<int>(span) + 1 + extra : height << extra;
        for (int y = 0; y < height; y += lanes) {
            const Ints steps = counting_from(y);
            const Floats at = place(steps);
            const Floats whole = hn::Floor(at);
            hn::Store(dense ? rounded(whole - lowest) : hn::ShiftLeftSame(steps, extra), int_tag,
                      shown + y);
            hn::Store(hn::BitCast(int_tag, in_both_halves((at - whole) * floats(whole_fraction))),
                      int_tag, weights + y);
        }
        const Wrapping wrapping{brush.rows};
        Ints unused;
        for (int read = 0; read < reads; read += lanes) {
            const Ints index = counting_from(read);
            const Floats rows = dense ? hn::ConvertTo(float_tag, index) + lowest
                                      : hn::Floor(place(hn::ShiftRightSame(index, extra))) +
                                            hn::ConvertTo(float_tag, hn::And(index, ints(extra)));
            hn::Store(wrapping(rows, unused) * ints(brush.image->size.x), int_tag, starts + read);
        }
    }

    HWY_ALIGN std::int32_t starts[most_reads];     ///< of each row that is read, in the image
    HWY_ALIGN std::int32_t shown[Band::tallest];   ///< the read that each of the band's rows shows
    HWY_ALIGN std::int32_t weights[Band::tallest]; ///< of the read after it, in both halves
    int height;
    int reads;
};

/// Reading all its rows first shows whether it is opaque, or cut out as pixel art is.
TAMA_INLINE void draw_strips(const Strips<false>& strips, const RowPlan& plan, const Pixel* image,
                             Pixel color, PixelBox box, const Band& band) {
    constexpr int stride = Strips<false>::widest;
    HWY_ALIGN Pixel patch[Band::tallest * stride];
    Pixels common = hn::Set(pixel_tag, opaque_white);
    Pixels common_if_seen = common;
    for (int index = 0, reads = plan.reads; index < strips.count; ++index) {
        const ColumnReader reader = strips.all[index].first;
        strips.all[index].with_spread([&](auto spread) TAMA_INLINE_LAMBDA {
            for (int read = 0; read < reads; ++read) {
                const Pixels pixels = reader.read<spread()>(image + plan.starts[read]);
                hn::Store(pixels, pixel_tag, patch + read * stride + index * lanes);
                common = hn::And(common, pixels);
                const auto clear = hn::VecFromMask(pixel_tag, pixels == hn::Zero(pixel_tag));
                common_if_seen = hn::And(common_if_seen, hn::Or(pixels, clear));
            }
        });
    }
    const auto row = [&](int y) TAMA_INLINE_LAMBDA { return patch + plan.shown[y] * stride; };
    if (color != opaque_white) {
        lay_rows(row, box, band, Tinted{color});
    } else if (all_have_alpha(common, 255)) {
        lay_rows(row, box, band, Opaque{});
    } else if (all_have_alpha(common_if_seen, 255)) {
        lay_rows(row, box, band, CutOut{});
    } else {
        lay_rows(row, box, band, Translucent{});
    }
}

TAMA_INLINE void draw_strips(const Strips<true>& strips, const RowPlan& plan, const Pixel* image,
                             Pixel color, PixelBox box, const Band& band) {
    const int reads = plan.reads;
    const int height = plan.height;
    const std::ptrdiff_t stride = band.stride;
    for (int index = 0; index < strips.count; ++index) {
        const Strip strip = strips.all[index];
        Channels rows[RowPlan::most_reads];
        Halves common = hn::Set(half_tag, 255);
        strip.with_spread([&](auto spread) TAMA_INLINE_LAMBDA {
            for (int read = 0; read < reads; ++read) {
                const Pixel* row = image + plan.starts[read];
                rows[read] = mixed(split(strip.first.read<spread()>(row)),
                                   split(strip.second.read<spread()>(row)), strip.weight);
                common = hn::And(common, rows[read].green_alpha);
            }
        });
        if (2 * reads < height) {
            // Much of an enlarged glow or light is clear, which its few rows soon show.
            Halves any = hn::Zero(half_tag);
            for (int read = 0; read < reads; ++read)
                any = hn::Or(any, hn::Or(rows[read].blue_red, rows[read].green_alpha));
            if (hn::AllTrue(half_tag, any == hn::Zero(half_tag))) continue;
        }

        const int left = box.left + index * lanes;
        const Channels tint =
            as_tint(before(box.right, counting_from(left), hn::Set(pixel_tag, color)));
        const auto plain = [&](int y) TAMA_INLINE_LAMBDA {
            const Channels* pair = rows + plan.shown[y];
            return mixed(pair[0], pair[1], hn::BitCast(half_tag, ints(plan.weights[y])));
        };
        const auto tinted = [&](int y) TAMA_INLINE_LAMBDA { return scaled(plain(y), tint); };
        const auto lay_strip = [&](auto filtered, auto put) TAMA_INLINE_LAMBDA {
            // Each row is laid while the next is filtered.
            Pixel* target = band.at(left, box.top);
            Pixels shown = joined(filtered(0));
            for (int y = 1; y < height; ++y, target += stride)
                put(target, std::exchange(shown, joined(filtered(y))));
            put(target, shown);
        };
        const auto cover = [](Pixel* target, Pixels shown)
                               TAMA_INLINE_LAMBDA { lay<true>(target, shown); };
        const bool whole = left + lanes <= box.right;
        const bool opaque =
            color >= opaque_black && whole && all_have_alpha(joined({common, common}), 255);
        if (color == opaque_white && whole) {
            opaque ? lay_strip(plain, cover) : lay_strip(plain, Translucent{});
        } else if (color >> 24 == 0) {
            // Added light covers nothing.
            lay_strip(tinted, [](Pixel* target, Pixels shown) TAMA_INLINE_LAMBDA {
                lay<true>(target, plus(pixels_at(target), shown));
            });
        } else {
            opaque ? lay_strip(tinted, cover) : lay_strip(tinted, Translucent{});
        }
    }
}

/// `step` is in image pixels to a screen pixel.
template <bool linear>
TAMA_KERNEL void draw_stretched(const Shape& shape, const Brush& brush, Vec2 step, PixelBox box,
                                const Band& band) {
    const RowPlan plan{shape, brush, step.y, box, linear};
    for (int left = box.left; left < box.right; left += Strips<linear>::widest) {
        const PixelBox part{left, box.top, min(left + Strips<linear>::widest, box.right),
                            box.bottom};
        draw_strips(Strips<linear>{shape, brush.columns, step.x, part}, plan,
                    brush.image->pixels.data(), shape.color, part, band);
    }
}

TAMA_INLINE void draw_upright_sprite(const Shape& shape, const Brush& brush, PixelBox box,
                                     const Band& band) {
    // The limit only keeps absurd sprites from overflowing.
    const Vec2 step{clamp(brush.columns.reach / shape.x_axis.x, -8192, 8192),
                    clamp(brush.rows.reach / shape.y_axis.y, -8192, 8192)};
    const auto on_centers = [](float middle, float origin, float by) TAMA_INLINE_LAMBDA {
        const float at = middle - origin * by;
        return __builtin_fabsf(by) == 1 && at == floor(at);
    };
    if (brush.filter == Filter::nearest ||
        (on_centers(brush.columns.middle, shape.center.x, step.x) &&
         on_centers(brush.rows.middle, shape.center.y, step.y)))
        return draw_stretched<false>(shape, brush, step, box, band);
    draw_stretched<true>(shape, brush, step, box, band);
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
