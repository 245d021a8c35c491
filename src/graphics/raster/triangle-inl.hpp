// A mesh's triangles.
#if defined(TAMA_RASTER_TRIANGLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_TRIANGLE_INL
#undef TAMA_RASTER_TRIANGLE_INL
#else
#define TAMA_RASTER_TRIANGLE_INL
#endif

#include "graphics/raster/polygon-inl.hpp"
#include "graphics/raster/sampling-inl.hpp"
#include "graphics/raster/slant-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

TAMA_INLINE Channels channels_of(const Quad& color) {
    const auto byte = [](float fraction)
                          TAMA_INLINE_LAMBDA { return static_cast<Pixel>(fraction * 255 + 0.25F); };
    return split(hn::Set(pixel_tag, byte(color.second.y) << 24 | byte(color.first.x) << 16 |
                                        byte(color.first.y) << 8 | byte(color.second.x)));
}

/// The columns of `box` that a triangle may cover.
TAMA_INLINE void find_spans(const TriangleData& data, PixelBox box, Spans& spans) {
    const Floats first = floats(static_cast<float>(box.left));
    const Floats end = floats(static_cast<float>(box.right));
    for (int row = 0; row < box.bottom - box.top; row += lanes) {
        const Floats y = centers(counting_from(box.top + row), 0);
        Floats left = first;
        Floats right = end;
        for (const auto& [depth, per_height] : data.sides) {
            if (abs(depth.slope.x) < 1.0F / 1024) continue;
            const Floats x = (y * floats(depth.slope.y) + floats(depth.at_origin + 0.6F)) *
                             floats(-1 / depth.slope.x);
            const auto rises = floats(depth.slope.x) > floats(0);
            left = hn::IfThenElse(rises, hn::Max(left, x), left);
            right = hn::IfThenElse(rises, right, hn::Min(right, x));
        }
        hn::Store(rounded(hn::Min(left, end)), int_tag, spans.starts + row);
        hn::Store(rounded(hn::Max(right, first)), int_tag, spans.ends + row);
    }
}

/// Vectors of a triangle's pixels. Each step is taken for all of them before the next, which keeps
/// more of the CPU busy than one long loop.
struct Fragments {
    static constexpr int most = 32;

    struct Each {
        Floats second; ///< the way from the first corner to the second
        Floats third;  ///< and from there to the third
        Halves coverage;
        Pixels color;
    };

    Each each[most];
    Pixel* targets[most];
    int count = 0;
};

TAMA_INLINE void add_texture(const TriangleData& data, const Brush& brush,
                             std::span<Fragments::Each> fragments) {
    struct {
        Halves across;
        Halves down;
        std::int32_t upper[lanes]; ///< the places of pairs of pixels
        std::int32_t lower[lanes];
    } samples[Fragments::most];
    const bool linear = brush.filter == Filter::linear;
    const Image& image = *brush.image;
    const Wrapping columns{brush.columns};
    const Wrapping rows{brush.rows};
    const Floats shift = floats(linear ? -0.5F : nearest_bias);
    for (auto* sample = samples; const Fragments::Each& each : fragments) {
        const auto between = [&](float Vec2::* axis) TAMA_INLINE_LAMBDA {
            const Floats first = floats(data.uvs[0].*axis);
            const Floats side = first + (floats(data.uvs[1].*axis) - first) * each.second;
            return side + (floats(data.uvs[2].*axis) - side) * each.third + shift;
        };
        const Taps across{columns, between(&Vec2::x)};
        const Taps down{rows, between(&Vec2::y)};
        // The second column is the next, the same at an edge, the one before in a mirrored image,
        // or else across the seam.
        const Ints step = linear ? across.second - across.first : ints(0);
        const Lanes seamed = step < ints(-1);
        const Ints weight = hn::BitCast(int_tag, across.weight);
        const Ints full = hn::BitCast(int_tag, hn::Set(half_tag, whole_fraction));
        sample->across = hn::BitCast(
            half_tag, hn::IfThenZeroElse(step == ints(0),
                                         hn::IfThenElse(step == ints(-1), full - weight, weight)));
        sample->down = down.weight;
        const Ints start =
            hn::IfThenElse(seamed, ints(image.seam()), across.first + hn::Min(step, ints(0)));
        const Ints stride = hn::IfThenElse(seamed, ints(2), ints(image.size.x));
        hn::Store(start + down.first * stride, int_tag, sample->upper);
        hn::Store(start + down.second * stride, int_tag, sample->lower);
        ++sample;
    }
    const Pixel* pixels = image.pixels.data();
    for (const auto* sample = samples; Fragments::Each & each : fragments) {
        const auto row = [&](const std::int32_t* places) TAMA_INLINE_LAMBDA {
            const auto [left, right] = pairs_at(pixels, places);
            return mixed(split(left), split(right), sample->across);
        };
        Channels shown = row(sample->upper);
        if (linear) shown = mixed(shown, row(sample->lower), sample->down);
        each.color = joined(scaled(shown, as_tint(each.color)));
        ++sample;
    }
}

TAMA_KERNEL void draw_fragments(const TriangleData& data, const Brush& brush, Fragments& all) {
    const std::span fragments{all.each, static_cast<std::size_t>(std::exchange(all.count, 0))};
    const bool silhouette = brush.figure.silhouette;
    Channels colors[3];
    for (int corner = 0; corner < 3; ++corner)
        colors[corner] = channels_of(silhouette ? Quad{{1, 1}, {1, 1}} : data.colors[corner]);
    // Two blends in turn keep each channel between those of the corners.
    for (Fragments::Each& each : fragments) {
        const Channels side =
            mixed(colors[0], colors[1], in_both_halves(each.second * floats(whole_fraction)));
        each.color =
            joined(mixed(side, colors[2], in_both_halves(each.third * floats(whole_fraction))));
    }
    if (data.textured != 0 && !silhouette) add_texture(data, brush, fragments);
    for (Pixel* const* target = all.targets; const Fragments::Each& each : fragments)
        blend(*target++, joined(scaled(split(each.color), each.coverage)));
}

TAMA_KERNEL void scan_triangle(const Quad* quads, const Brush& brush, PixelBox box,
                               const Band& band) {
    const auto data = read_quads<TriangleData>(quads);
    Spans spans;
    find_spans(data, box, spans);
    Floats sharpness[3];
    for (int side = 0; side < 3; ++side)
        sharpness[side] = floats(data.on_side[side] == TriangleData::smooth ? 1 : 1e20F);
    Fragments fragments;
    for (int row = box.top; row < box.bottom; ++row) {
        const float y = center(row, 0);
        const int end = spans.ends[row - box.top];
        for (int left = spans.starts[row - box.top]; left < end; left += lanes) {
            const Ints columns = counting_from(left);
            Floats inside = floats(-2);
            Floats weights[3];
#pragma GCC unroll 3
            for (int side = 0; side < 3; ++side) {
                const Floats depth = values_of(data.sides[side].depth, centers(columns, 0), y);
                inside = inside +
                         clamped(depth * sharpness[side] + floats(data.on_side[side]), floats(1));
                weights[side] = hn::Min(
                    hn::Max(depth * floats(data.sides[side].per_height), floats(1e-9F)), floats(1));
            }
            const Floats limit = whole_where(columns < ints(end));
            const Floats pair = weights[0] + weights[1];
            Fragments::Each& each = fragments.each[fragments.count];
            each.second = weights[1] / pair;
            each.third = weights[2] / (pair + weights[2]);
            each.coverage = in_both_halves(hn::Max(inside, floats(0)) * limit);
            fragments.targets[fragments.count] = band.at(left, row);
            if (++fragments.count == Fragments::most) draw_fragments(data, brush, fragments);
        }
    }
    draw_fragments(data, brush, fragments);
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
