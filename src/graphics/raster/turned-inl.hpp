// Turned sprites. Each row is cut into runs from its own left end. What a pixel shows is the sum of
// whole numbers for its run's start and for its place in the run, so no vector's width changes it.
#if defined(TAMA_RASTER_TURNED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_TURNED_INL
#undef TAMA_RASTER_TURNED_INL
#else
#define TAMA_RASTER_TURNED_INL
#endif

#include "graphics/raster/sampling-inl.hpp"
#include "graphics/raster/slant-inl.hpp"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

constexpr int run_length = 64;

/// From distances across a slab to coordinates in the image, with 16 bits of fraction.
template <bool wraps>
class TexelAxis {
public:
    TAMA_INLINE TexelAxis(const ImageAxis& axis, const Slab& slab, bool linear)
        : scale_(min(axis.reach / slab.reach, 8192)),
          middle_(axis.middle + (linear ? -0.5F : nearest_bias)), lowest_(axis.first << 16),
          // Just short of the last pixel, all the weight is on it and none is read after it.
          highest_(max((axis.last << 16) - (linear ? 1 : 0), lowest_)) {
        if (!wraps || axis.wrap == Wrap::clamp) return;
        period_ = axis.last + 1;
        if (axis.wrap == Wrap::repeat) {
            highest_ = (period_ << 16) - 1;
        } else {
            mirror_ = (2 * period_ - 1) << 16 | (linear ? 0 : 0xffff);
            period_ *= 2;
        }
    }

    TAMA_INLINE Ints start(Floats distance) const {
        return fixed(distance * floats(scale_) + floats(middle_));
    }

    TAMA_INLINE Ints step(Floats distance) const { return fixed(distance * floats(scale_)); }

    TAMA_INLINE Ints sum(Ints start, Ints step) const {
        Ints at = start + step;
        if (wraps && period_ != 0) {
            const Pixels whole = hn::BitCast(pixel_tag, at);
            const Pixels period = hn::Set(pixel_tag, static_cast<Pixel>(period_) << 16);
            at = hn::BitCast(int_tag, hn::Min(whole, whole - period));
            if (mirror_ != 0) at = hn::Min(at, ints(mirror_) - at);
        }
        return hn::Min(hn::Max(at, ints(lowest_)), ints(highest_));
    }

private:
    /// Within one period, or else near enough for a sum to fit.
    TAMA_INLINE Ints fixed(Floats at) const {
        if (wraps && period_ != 0) {
            const auto period = static_cast<float>(period_);
            at = clamped(at - hn::Floor(at * floats(1 / period)) * floats(period), floats(period));
        } else {
            at = hn::Min(hn::Max(at, floats(-16383.5F)), floats(16383.5F));
        }
        return hn::ConvertTo(int_tag, at * floats(1 << 16));
    }

    float scale_;
    float middle_;
    int lowest_;
    int highest_;
    int period_ = 0;
    int mirror_ = 0;
};

/// A sprite's coverage, from the distances across both its slabs at once. They are the halves of a
/// lane, in 256ths of a pixel.
class SpriteEdges {
public:
    TAMA_INLINE SpriteEdges(const Slant& slant, bool hard)
        : spare_{max(slant.u.reach - widest, 0), max(slant.v.reach - widest, 0)} {
        const Floats u = floats(hard ? 127 : slant.u.reach - spare_.x);
        const Floats v = floats(hard ? 127 : slant.v.reach - spare_.y);
        outer_ = step(u + floats(0.5F), v + floats(0.5F));
        most_ = step(hn::Min(u + u, floats(1)), hn::Min(v + v, floats(1)));
    }

    TAMA_INLINE Ints start(Floats u, Floats v) const {
        const auto narrowed = [](Floats distance, float spare) TAMA_INLINE_LAMBDA {
            return distance - hn::Min(hn::Max(distance, floats(-spare)), floats(spare));
        };
        return step(narrowed(u, spare_.x), narrowed(v, spare_.y));
    }

    static TAMA_INLINE Ints step(Floats u, Floats v) {
        return hn::BitCast(int_tag, in_halves(u * floats(256), v * floats(256)));
    }

    TAMA_INLINE Halves coverage(Ints start, Ints step) const {
        const auto distances = hn::BitCast(
            unsigned_half_tag,
            hn::Abs(hn::SaturatedAdd(hn::BitCast(half_tag, start), hn::BitCast(half_tag, step))));
        const auto depths = hn::SaturatedSub(hn::BitCast(unsigned_half_tag, outer_), distances);
        const Halves halved =
            hn::ShiftLeft<6>(hn::Min(hn::BitCast(half_tag, depths), hn::BitCast(half_tag, most_)));
        const Halves shares = hn::SaturatedAdd(halved, halved);
        return hn::MulFixedPoint15(shares, shuffled<0x01000302>(shares));
    }

private:
    /// No run crosses half of a slab that reaches this far, so the middle of a wider one is spare.
    static constexpr float widest = run_length + 1;

    Ints outer_;
    Ints most_;
    Vec2 spare_;
};

/// Vectors of samples on their way to the band. Finding them all first, and then drawing them all,
/// keeps more of the CPU busy than one long loop.
struct SampleBatch {
    static constexpr int most = Band::tallest;

    struct Samples {
        Halves across;
        Halves down;
        Halves coverage;
        std::int32_t upper[lanes]; ///< where in the image each one's two pairs of pixels are
        std::int32_t lower[lanes];
    };

    Samples samples[most];
    Pixel* targets[most];
};

TAMA_KERNEL void draw_samples(const SampleBatch& batch, int count, const Brush& brush,
                              Pixel color) {
    const Pixel* pixels = brush.image->pixels.data();
    const Channels tint = as_tint(hn::Set(pixel_tag, color));
    const auto draw = [&](auto sample) TAMA_INLINE_LAMBDA {
        const auto put = [&](int index, Channels shown) TAMA_INLINE_LAMBDA {
            blend(batch.targets[index],
                  joined(scaled(shown, scaled(tint, batch.samples[index].coverage))));
        };
        // Each is blended while the next is fetched.
        Channels shown = sample(batch.samples[0]);
        for (int index = 1; index < count; ++index)
            put(index - 1, std::exchange(shown, sample(batch.samples[index])));
        put(count - 1, shown);
    };
    if (brush.filter == Filter::nearest) {
        return draw([&](const SampleBatch::Samples& each)
                        TAMA_INLINE_LAMBDA { return split(pairs_at(pixels, each.upper).left); });
    }
    draw([&](const SampleBatch::Samples& each) TAMA_INLINE_LAMBDA {
        const auto across = [&](const std::int32_t* places) TAMA_INLINE_LAMBDA {
            const auto [left, right] = pairs_at(pixels, places);
            return mixed(split(left), split(right), each.across);
        };
        return mixed(across(each.upper), across(each.lower), each.down);
    });
}

/// A bit for each of the first `height` rows that is longer than `length`.
TAMA_INLINE std::uint64_t rows_longer(const std::int32_t* lengths, int height, int length) {
    std::uint64_t rows = 0;
    for (int row = 0; row < height; row += lanes)
        rows |= std::uint64_t{bits_of(hn::Load(int_tag, lengths + row) > ints(length))} << row;
    return rows & ~std::uint64_t{0} >> (64 - height);
}

/// It draws the first vector of every row, then the second, and so on. So neighbours read the same
/// part of the image, and no branch depends on the length of a row.
template <bool wraps>
TAMA_KERNEL void draw_turned_sprite(const Shape& shape, const Brush& brush, PixelBox box,
                                    const Band& band) {
    const Slant slant{shape};
    if (slant.flat()) return;
    Spans spans;
    slant.find_spans(box, spans);
    const int height = box.bottom - box.top;
    const std::ptrdiff_t stride = band.stride;
    const bool linear = brush.filter == Filter::linear;
    const TexelAxis<wraps> columns{brush.columns, slant.u, linear};
    const TexelAxis<wraps> rows{brush.rows, slant.v, linear};
    const SpriteEdges edges{slant, shape.on_grid()};
    const Ints width = ints(brush.image->size.x);
    const Ints below = brush.rows.first == brush.rows.last ? ints(0) : width;
    const Ints seam = ints(brush.image->seam());
    const Ints last_row = ints(brush.rows.last);
    const Ints parted_column = ints(brush.columns.wrap == Wrap::repeat ? brush.columns.last : -1);

    HWY_ALIGN std::int32_t lengths[Band::tallest];
    HWY_ALIGN std::int32_t x_starts[Band::tallest];
    HWY_ALIGN std::int32_t y_starts[Band::tallest];
    HWY_ALIGN std::int32_t edge_starts[Band::tallest];
    SampleBatch batch;
    int count = 0;
    for (int done = 0;; done += lanes) {
        for (int row = 0; done % run_length == 0 && row < height; row += lanes) {
            const Ints left = hn::Load(int_tag, spans.starts + row);
            hn::Store(hn::Load(int_tag, spans.ends + row) - left, int_tag, lengths + row);
            const Floats x = centers(left + ints(done), slant.origin.x);
            const Floats y = centers(counting_from(box.top + row), slant.origin.y);
            const Floats u = slant.u.across(x) + slant.u.down(y);
            const Floats v = slant.v.across(x) + slant.v.down(y);
            hn::Store(columns.start(u), int_tag, x_starts + row);
            hn::Store(rows.start(v), int_tag, y_starts + row);
            hn::Store(edges.start(u, v), int_tag, edge_starts + row);
        }
        const std::uint64_t unfinished = rows_longer(lengths, height, done);
        if (unfinished == 0) break;
        const int top = std::countr_zero(unfinished);
        const int bottom = 64 - std::countl_zero(unfinished);
        if (count + bottom - top > SampleBatch::most)
            draw_samples(batch, std::exchange(count, 0), brush, shape.color);
        const Floats along = hn::ConvertTo(float_tag, counting_from(done % run_length));
        const Ints x_step = columns.step(slant.u.across(along));
        const Ints y_step = rows.step(slant.v.across(along));
        const Ints edge_step = SpriteEdges::step(slant.u.across(along), slant.v.across(along));
        Pixel* target = band.at(box.left, box.top + top);
        const Ints reached = counting_from(done);
        for (int row = top; row < bottom; ++row, ++count, target += stride) {
            batch.targets[count] = target + (min(spans.starts[row] + done, box.right) - box.left);
            SampleBatch::Samples& each = batch.samples[count];
            const Halves coverage = edges.coverage(ints(edge_starts[row]), edge_step);
            each.coverage = hn::BitCast(
                half_tag, before(lengths[row], reached, hn::BitCast(pixel_tag, coverage)));
            const Ints x = columns.sum(ints(x_starts[row]), x_step);
            const Ints y = rows.sum(ints(y_starts[row]), y_step);
            each.across = as_fraction(in_both_halves(x));
            each.down = as_fraction(in_both_halves(y));
            const Ints upper = hn::ShiftRight<16>(y);
            Ints column = hn::ShiftRight<16>(x);
            Ints pitch = width;
            if constexpr (wraps) {
                const auto parted = column == parted_column;
                column = hn::IfThenElse(parted, seam, column);
                pitch = hn::IfThenElse(parted, ints(2), pitch);
            }
            const Ints place = upper * pitch + column;
            hn::Store(place, int_tag, each.upper);
            hn::Store(wraps ? hn::IfThenElse(upper == last_row, column, place + pitch)
                            : place + below,
                      int_tag, each.lower);
        }
    }
    if (count > 0) draw_samples(batch, count, brush, shape.color);
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
