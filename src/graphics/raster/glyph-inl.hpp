// Turned glyphs. With one channel, the four pixels of a sample fit in one word.
#if defined(TAMA_RASTER_GLYPH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_GLYPH_INL
#undef TAMA_RASTER_GLYPH_INL
#else
#define TAMA_RASTER_GLYPH_INL
#endif

#include "content/image/image.hpp"
#include "graphics/raster/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// A coordinate in an image's `squares` across the screen, with 16 bits of fraction. Sums of whole
/// numbers are the same however the screen is cut into bands and vectors.
struct GlyphWalk {
    /// It grows by `slope` with each pixel from `center`, where it is `middle` in the image.
    TAMA_INLINE GlyphWalk(Vec2 center, Vec2 slope, float middle, PixelBox box)
        : across(fixed(slope.x)), down(fixed(slope.y)) {
        const Vec2i near = center.as<int>();
        const Vec2 offset = near.as<float>() + Vec2{0.5F, 0.5F} - center;
        start = fixed(middle + 0.5F + dot(offset, slope)) +
                across * static_cast<Pixel>(box.left - near.x) +
                down * static_cast<Pixel>(box.top - near.y);
    }

    static TAMA_INLINE Pixel fixed(float value) {
        return static_cast<Pixel>(static_cast<int>(value * 65536));
    }

    /// In the box's first row, at columns counted from its left.
    TAMA_INLINE Pixels at(Ints columns) const {
        return hn::Set(pixel_tag, start) +
               hn::BitCast(pixel_tag, columns) * hn::Set(pixel_tag, across);
    }

    Pixel across;
    Pixel down;
    Pixel start;
};

/// Whether the shape shows an image with `squares` at about its own size, which `GlyphWalk` needs.
TAMA_INLINE bool is_turned_glyph(const Shape& shape, const Brush& brush) {
    if (brush.image->squares.empty() || shape.on_grid()) return false;
    const Vec2 extent = shape.extent();
    return extent.x + extent.y < 512 && 4 * __builtin_fabsf(cross(shape.x_axis, shape.y_axis)) >
                                            brush.columns.reach * brush.rows.reach;
}

/// The pixels whose samples can meet the glyph's ink, which has clear pixels round it.
TAMA_INLINE PixelBox inked_pixels(const Shape& shape, const Brush& brush) {
    const Rect ink = brush.image->ink;
    const Vec2 across = shape.x_axis * (1 / brush.columns.reach);
    const Vec2 down = shape.y_axis * (1 / brush.rows.reach);
    const Vec2 middle = shape.center + across * (ink.x + ink.w / 2 - brush.columns.middle) +
                        down * (ink.y + ink.h / 2 - brush.rows.middle) + Vec2{0.5F, 0.5F};
    const Vec2 half = Shape{{}, across * ((ink.w + 1) / 2), down * ((ink.h + 1) / 2)}.extent();
    const Vec2i low = (middle - half).as<int>();
    const Vec2i high = (middle + half).as<int>();
    return {low.x, low.y, high.x, high.y};
}

template <bool opaque>
TAMA_KERNEL void draw_turned_glyph(const Shape& shape, const Brush& brush, PixelBox box,
                                   const Band& band) {
    box = intersection(box, inked_pixels(shape, brush));
    if (box.empty()) return;
    const float inverse = 1 / cross(shape.x_axis, shape.y_axis);
    const GlyphWalk columns{shape.center,
                            Vec2{shape.y_axis.y, -shape.y_axis.x} * (brush.columns.reach * inverse),
                            brush.columns.middle, box};
    const GlyphWalk rows{shape.center,
                         Vec2{-shape.x_axis.y, shape.x_axis.x} * (brush.rows.reach * inverse),
                         brush.rows.middle, box};
    const Vec2i size = brush.image->size;
    const Pixel* squares = brush.image->squares.data();
    const Pixels width = hn::Set(pixel_tag, static_cast<Pixel>(size.x + 2));
    const Pixels last_x = hn::Set(pixel_tag, static_cast<Pixel>(size.x + 1));
    const Pixels last_y = hn::Set(pixel_tag, static_cast<Pixel>(size.y + 1));
    const Paint<opaque> paint{shape.color};
    const std::ptrdiff_t stride = band.stride;

    for (int left = box.left; left < box.right; left += lanes) {
        const Ints steps = counting_from(left - box.left);
        const int height = box.bottom - box.top;
        // With no sign, all that is outside lands on the clear last column or row.
        const Pixels outside =
            hn::Not(before(box.right - box.left, steps, hn::Not(hn::Zero(pixel_tag))));
        const Pixels x_step = hn::Set(pixel_tag, columns.down);
        const Pixels y_step = hn::AndNot(outside, hn::Set(pixel_tag, rows.down));
        Pixels x = columns.at(steps);
        Pixels y = hn::Or(outside, rows.at(steps));
        const auto paired = [](Pixels across, Pixels down) TAMA_INLINE_LAMBDA {
            return hn::BitCast(half_tag, hn::Or(hn::And(across, hn::Set(pixel_tag, 0xffff)),
                                                hn::ShiftLeft<16>(down)));
        };
        Halves fractions = paired(x, y);
        const Halves fractions_step = paired(x_step, y_step);

        HWY_ALIGN std::int32_t places[Band::tallest * lanes];
        for (int row = 0; row < height; ++row, x = x + x_step, y = y + y_step) {
            const Pixels place = hn::Min(hn::ShiftRight<16>(y), last_y) * width +
                                 hn::Min(hn::ShiftRight<16>(x), last_x);
            hn::Store(hn::BitCast(int_tag, place), int_tag, places + row * lanes);
        }

        Pixel* target = band.at(left, box.top);
        for (int row = 0; row < height; ++row, target += stride) {
            const auto [lefts, rights] = split(words_at(squares, places + row * lanes));
            const Halves weights = as_fraction(fractions);
            const Halves both =
                lefts + hn::MulFixedPoint15(rights - lefts, shuffled<0x01000100>(weights));
            const Halves upper = shuffled<0x01000100>(both);
            const Halves coverage = upper + hn::MulFixedPoint15(shuffled<0x03020302>(both) - upper,
                                                                shuffled<0x03020302>(weights));
            paint(target, as_fraction(shuffled<0x00000000>(coverage)));
            fractions = fractions + fractions_step;
        }
    }
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
