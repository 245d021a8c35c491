// Turned glyphs. With one channel, all that a block of two by two pixels shows comes in one load.
// Each 16 bytes of a vector work on two such blocks side by side, with 16 bits for each pixel.
#if defined(TAMA_RASTER_GLYPH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_GLYPH_INL
#undef TAMA_RASTER_GLYPH_INL
#else
#define TAMA_RASTER_GLYPH_INL
#endif

#include "content/image/image.hpp"
#include "graphics/raster/sampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

using UnsignedHalves = hn::Vec<decltype(unsigned_half_tag)>;

/// The same eight numbers in each 16 bytes.
template <std::uint16_t... eight>
TAMA_INLINE UnsignedHalves repeating() {
    alignas(16) static constexpr std::uint16_t table[]{eight...};
    return hn::LoadDup128(unsigned_half_tag, table);
}

TAMA_INLINE UnsignedHalves all_of(Pixel low_bits) {
    return hn::Set(unsigned_half_tag, static_cast<std::uint16_t>(low_bits));
}

/// The bytes that `order` names in each 16, or zero for a name of 0x80 and up.
template <class Vector>
TAMA_INLINE UnsignedHalves picked(Vector bytes, UnsignedHalves order) {
    return hn::BitCast(unsigned_half_tag, hn::TableLookupBytesOr0(hn::BitCast(byte_tag, bytes),
                                                                  hn::BitCast(byte_tag, order)));
}

/// A coordinate in an image's `stacks` across the screen, with 16 bits of fraction. Sums of whole
/// numbers are the same however the screen is cut into bands and vectors.
class GlyphWalk {
public:
    /// It grows by `slope` with each pixel from `center`, where it is `middle` in the image.
    TAMA_INLINE GlyphWalk(Vec2 center, Vec2 slope, float middle, PixelBox box)
        : across_(fixed(slope.x)), down_(fixed(slope.y)) {
        const Vec2i near = center.as<int>();
        const Vec2 offset = near.as<float>() + Vec2{0.5F, 0.5F} - center;
        const Pixel least = fixed(min(slope.x, 0)) + fixed(min(slope.y, 0));
        start_ = fixed(middle + 0.5F + dot(offset, slope)) + ((Image::stack_border - 1) << 16) +
                 least + across_ * static_cast<Pixel>(box.left - near.x) +
                 down_ * static_cast<Pixel>(box.top - near.y);
        const auto where = [](UnsignedHalves lanes_set, Pixel value) TAMA_INLINE_LAMBDA {
            return hn::And(hn::BitCast(pixel_tag, lanes_set), hn::Set(pixel_tag, value));
        };
        constexpr std::uint16_t on = 0xffff;
        block_ = where(repeating<0, 0, on, on, 0, 0, on, on>(), across_) +
                 where(repeating<0, 0, 0, 0, on, on, on, on>(), down_);
        const Pixels from_least = block_ - hn::Set(pixel_tag, least);
        const UnsignedHalves low =
            repeating<0x100, 0x504, 0x908, 0xd0c, 0x100, 0x504, 0x908, 0xd0c>();
        parts_ = picked(from_least, low);
        wholes_ = picked(from_least, low + all_of(0x202));
    }

    /// The least in each of four blocks, for each four columns from `left` on. That is counted from
    /// the box's left.
    TAMA_INLINE Pixels corners(int left) const {
        const Ints fours = hn::And(counting_from(left), ints(~3));
        return hn::Set(pixel_tag, start_) + block_ + block_ +
               hn::BitCast(pixel_tag, fours) * hn::Set(pixel_tag, across_);
    }

    /// Of the pixels in the upper two of those blocks.
    TAMA_INLINE UnsignedHalves fractions(Pixels four_corners) const {
        return parts_ + picked(four_corners,
                               repeating<0x100, 0x100, 0x100, 0x100, 0x504, 0x504, 0x504, 0x504>());
    }

    /// How many of the image's pixels each is past its corner's: `wholes`, or one more if it
    /// `carries`.
    TAMA_INLINE UnsignedHalves wholes() const { return wholes_; }
    TAMA_INLINE auto carries(UnsignedHalves its_fractions) const { return its_fractions < parts_; }

    TAMA_INLINE Pixel step(Pixel rows) const { return down_ * rows; }

private:
    static TAMA_INLINE Pixel fixed(float value) {
        return static_cast<Pixel>(static_cast<int>(value * 65536));
    }

    Pixels block_; ///< from a block's first pixel to each of its four
    // From the least in its block to each pixel: the fraction and the whole number.
    UnsignedHalves parts_;
    UnsignedHalves wholes_;
    Pixel across_;
    Pixel down_;
    Pixel start_;
};

/// In the image's pixels. Were a block's samples further apart, four by four would not hold them.
constexpr float widest_block = 1.99F;

/// Whether the shape shows an image with `stacks`, and shrinks it little enough.
TAMA_INLINE bool is_turned_glyph(const Shape& shape, const Brush& brush) {
    if (brush.image->stacks.empty() || shape.on_grid()) return false;
    const auto steps = [](Vec2 axis) TAMA_INLINE_LAMBDA {
        return __builtin_fabsf(axis.x) + __builtin_fabsf(axis.y);
    };
    return steps(shape.extent()) < 512 &&
           max(steps(shape.y_axis) * brush.columns.reach, steps(shape.x_axis) * brush.rows.reach) <
               widest_block * __builtin_fabsf(cross(shape.x_axis, shape.y_axis));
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

/// For two blocks, from the four stacks of each. `taps` names each sample's upper left byte.
TAMA_INLINE Halves block_coverage(Pixels first, Pixels second, UnsignedHalves taps,
                                  UnsignedHalves across, UnsignedHalves down) {
    constexpr hn::Repartition<std::uint64_t, decltype(pixel_tag)> block_tag;
    const auto parted = [&](UnsignedHalves a, UnsignedHalves b) TAMA_INLINE_LAMBDA {
        const auto one = hn::BitCast(block_tag, a);
        const auto other = hn::BitCast(block_tag, b);
        return std::array{
            hn::BitCast(unsigned_half_tag, hn::InterleaveLower(block_tag, one, other)),
            hn::BitCast(unsigned_half_tag, hn::InterleaveUpper(block_tag, one, other))};
    };
    const auto between = [](UnsignedHalves from, UnsignedHalves to,
                            UnsignedHalves share) TAMA_INLINE_LAMBDA {
        const Halves change = hn::MulFixedPoint15(hn::BitCast(half_tag, to - from),
                                                  hn::BitCast(half_tag, hn::ShiftRight<1>(share)));
        return from + hn::BitCast(unsigned_half_tag, change);
    };
    const auto orders = parted(taps, taps + all_of(1));
    const auto column = [&](Pixel skip) TAMA_INLINE_LAMBDA {
        return parted(picked(first, orders[0] + all_of(skip)),
                      picked(second, orders[1] + all_of(skip)));
    };
    const auto lefts = column(0);
    const auto rights = column(4);
    return hn::BitCast(half_tag, between(between(lefts[0], rights[0], across),
                                         between(lefts[1], rights[1], across), down));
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
    const Vec2i last = brush.image->stacks_size() - Vec2i{1, 1};
    const Pixel* stacks = brush.image->stacks.data();
    const Paint<opaque> paint{shape.color};
    const std::ptrdiff_t stride = band.stride;
    const int height = box.bottom - box.top;
    // In four stacks, a column is four bytes and a row one. The upper byte of each half stays zero.
    const UnsignedHalves first_taps =
        hn::ShiftLeft<2>(columns.wholes()) + rows.wholes() + all_of(0x8000);

    for (int left = box.left; left < box.right; left += lanes) {
        Pixels x = columns.corners(left - box.left);
        Pixels y = rows.corners(left - box.left);
        UnsignedHalves across = columns.fractions(x);
        UnsignedHalves down = rows.fractions(y);

        HWY_ALIGN std::int32_t places[Band::tallest / 4 * lanes];
        for (int row = 0; row < height; row += 4) {
            // With no sign, all that is outside lands on the clear last column or row.
            const auto whole = [](Pixels at, int most) TAMA_INLINE_LAMBDA {
                return hn::Min(hn::BitCast(int_tag, hn::ShiftRight<16>(at)), ints(most));
            };
            hn::Store(whole(y, last.y) * ints(last.x + 1) + whole(x, last.x), int_tag,
                      places + row / 4 * lanes);
            x = x + hn::Set(pixel_tag, columns.step(4));
            y = y + hn::Set(pixel_tag, rows.step(4));
        }

        // Which coverage each pixel of the upper row takes, in all four of its bytes.
        const UnsignedHalves upper_row = hn::Or(
            repeating<0, 0, 0x202, 0x202, 0x808, 0x808, 0xa0a, 0xa0a>(),
            hn::BitCast(unsigned_half_tag,
                        hn::And(hn::VecFromMask(int_tag, counting_from(left) > ints(box.right - 1)),
                                hn::BitCast(int_tag, all_of(0x8080)))));
        const UnsignedHalves lower_row = upper_row + all_of(0x404);
        Pixel* target = band.at(left, box.top);
        for (int row = 0; row < height; row += 2, target += 2 * stride) {
            const std::int32_t* its_places = places + (row >> 2) * lanes + (row & 2);
            const UnsignedHalves taps = first_taps +
                                        hn::IfThenElseZero(columns.carries(across), all_of(4)) +
                                        hn::IfThenElseZero(rows.carries(down), all_of(1));
            const Halves coverage =
                block_coverage(fours_at(pixel_tag, stacks, its_places),
                               fours_at(pixel_tag, stacks, its_places + 1), taps, across, down);
            const auto put = [&](Pixel* at, UnsignedHalves order) TAMA_INLINE_LAMBDA {
                paint(at, as_fraction(hn::BitCast(half_tag, picked(coverage, order))));
            };
            put(target, upper_row);
            if (row + 1 < height) put(target + stride, lower_row);
            across = across + all_of(columns.step(2));
            down = down + all_of(rows.step(2));
        }
    }
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
