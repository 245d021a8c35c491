// Upright sprites at their own size, as tiles, pixel art and text are. All their pixels lie the
// same way from the image's, so they need next to no planning.
#if defined(TAMA_RASTER_OWN_SIZE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_OWN_SIZE_INL
#undef TAMA_RASTER_OWN_SIZE_INL
#else
#define TAMA_RASTER_OWN_SIZE_INL
#endif

#include "content/image/image.hpp"
#include "graphics/fours.hpp"
#include "graphics/raster/laying-inl.hpp"

#include <cstddef>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// A sprite's part of a band, and where that is in its image.
struct Placed {
    TAMA_INLINE PixelBox box() const { return {edges[0], edges[1], edges[2], edges[3]}; }
    TAMA_INLINE bool wide() const { return edges[2] - edges[0] > 4 * lanes; }

    FourInts edges;
    FourInts source;  ///< the column and the row that its top left pixel shows
    FourInts weights; ///< if it is `filtered`, of the column and of the row after each that shows
    const Brush* brush;
    Pixel color;
    bool filtered;
};

TAMA_INLINE void draw_unfiltered(const Placed& sprite, const Band& band) {
    const Image& image = *sprite.brush->image;
    const PixelBox box = sprite.box();
    const Pixel* from = image.row(sprite.source[1]) + sprite.source[0];
    const std::ptrdiff_t stride = image.size.x;
    const auto row = [&](int down) TAMA_INLINE_LAMBDA { return from + down * stride; };
    if (sprite.color != opaque_white) {
        lay_rows(row, box, band, Tinted{sprite.color});
    } else if (image.cut_out) {
        lay_rows(row, box, band, CutOut{});
    } else if (sprite.wide()) {
        lay_rows(row, box, band, Patchy{});
    } else {
        lay_rows(row, box, band, Translucent{});
    }
}

// Each of these mixes two rows. It gives clear pixels where `color` is clear.

struct PlainRows {
    TAMA_INLINE Pixels operator()(Channels upper, Channels lower) const {
        return hn::And(joined(mixed(upper, lower, down)), color);
    }

    Pixels color; ///< white
    Halves down;
};

/// The tint is shared between the rows, which takes no longer than mixing them.
class TintedRows {
public:
    TAMA_INLINE TintedRows(Pixels color, Halves down) {
        // With an odd share no product is a tie to round, so what is opaque stays so.
        const Halves one = hn::Set(half_tag, 1);
        const Channels share = scaled(as_tint(color), down);
        of_lower_ = {hn::Or(share.blue_red, one), hn::Or(share.green_alpha, one)};
        of_upper_ = as_tint(color) - of_lower_ + Channels{one, one};
    }

    TAMA_INLINE Pixels operator()(Channels upper, Channels lower) const {
        return joined(scaled(upper, of_upper_) + scaled(lower, of_lower_));
    }

private:
    Channels of_upper_;
    Channels of_lower_;
};

/// Its samples reach at most one pixel past its part of the image, where they keep to the edge.
template <class Rows, class Put>
TAMA_INLINE void draw_filtered(const Placed& sprite, const Band& band, Put put) {
    const Brush& brush = *sprite.brush;
    const PixelBox box = sprite.box();
    const std::ptrdiff_t stride = band.stride;
    const std::ptrdiff_t pitch = brush.image->size.x;
    const Pixel* const first_row = brush.image->row(max(sprite.source[1], brush.rows.first));
    const Pixel* const second_row = brush.image->row(min(sprite.source[1] + 1, brush.rows.last));
    const Pixel* const last_row = brush.image->row(brush.rows.last);
    const Halves down = in_both_halves(ints(sprite.weights[1]));
    for (int left = box.left, tap = sprite.source[0]; left < box.right;
         left += lanes, tap += lanes) {
        const int start = max(tap, brush.columns.first);
        const auto order =
            hn::IndicesFromVec(pixel_tag, hn::Max(counting_from(tap - start), ints(0)));
        const Halves across = in_both_halves(hn::IfThenElseZero(
            counting_from(tap) < ints(brush.columns.last), ints(sprite.weights[0])));
        const Rows mix{before(box.right, counting_from(left), hn::Set(pixel_tag, sprite.color)),
                       down};
        const auto read = [&](const Pixel* row) TAMA_INLINE_LAMBDA {
            return mixed(split(hn::TableLookupLanes(hn::LoadU(pixel_tag, row + start), order)),
                         split(pixels_at(row + (tap + 1))), across);
        };
        const Pixel* row = second_row;
        Channels upper = read(first_row);
        Channels lower = read(row);
        Pixel* target = band.at(left, box.top);
        for (int y = box.top; y < box.bottom; ++y, target += stride) {
            // Each row is laid while the next is read.
            const Pixels shown = mix(upper, lower);
            row += row < last_row ? pitch : 0;
            upper = std::exchange(lower, read(row));
            put(target, shown);
        }
    }
}

TAMA_KERNEL void draw_placed(const Placed* first, const Placed* end, const Band& shared_band) {
    const Band band = shared_band; // which the stores cannot alias
    for (const Placed* sprite = first; sprite != end; ++sprite) {
        if (!sprite->filtered) {
            draw_unfiltered(*sprite, band);
        } else if (sprite->color != opaque_white) {
            draw_filtered<TintedRows>(*sprite, band, Translucent{});
        } else if (sprite->wide()) {
            draw_filtered<PlainRows>(*sprite, band, Patchy{});
        } else {
            draw_filtered<PlainRows>(*sprite, band, Translucent{});
        }
    }
}

/// Sprites that wait to be drawn. Placing one takes about as long as drawing it, unless many are
/// placed in a row.
class OwnSizeSprites {
public:
    /// False if the sprite is of another kind.
    TAMA_INLINE bool add(const Shape& shape, const Brush& brush, const BandEntry& entry,
                         const Band& band) {
        // Here each four numbers are of the left, top, right and bottom.
        static_assert(offsetof(ImageAxis, reach) == 4 && offsetof(ImageAxis, last) == 12);
        const auto [spans, limits] =
            as_points(four_at<FourFloats>(&brush.columns), four_at<FourFloats>(&brush.rows));
        const FourFloats own_axes = __builtin_shufflevector(spans, FourFloats{}, 2, 4, 4, 3);
        if (!all_four(four_at<FourFloats>(&shape.x_axis) == own_axes)) return false;

        const FourFloats ends = as_floats(std::bit_cast<FourInts>(limits));
        const auto in_image = [&](FourFloats edges) TAMA_INLINE_LAMBDA {
            return (edges >= first_twice(ends)) & (edges <= second_twice(ends) + 1);
        };
        const FourFloats middle = first_twice(spans);
        const FourFloats shift = middle - first_twice(four_at<FourFloats>(&shape.center));
        const FourInts fixed = as_ints(shift * 256);
        const FourInts exact = as_floats(fixed) == shift * 256;
        const FourInts nearest = ((fixed >> 7) + 1) >> 1;
        const bool linear = brush.filter == Filter::linear;
        // Close to the border between two of the image's pixels, rounding could choose either.
        const FourInts sharp = linear ? exact & ((fixed & 255) == 0)
                                      : exact | ((fixed & 255) < 126) | ((fixed & 255) > 129);

        Placed& sprite = waiting_[count_];
        sprite.edges = FourInts{entry.left, entry.top, entry.right, entry.bottom};
        sprite.source = sprite.edges + nearest;
        sprite.filtered = !all_four(sharp & in_image(as_floats(sprite.source)));
        if (sprite.filtered) {
            const FourFloats part = middle + second_twice(spans) * FourFloats{-1, -1, 1, 1};
            if (!linear || brush.columns.wrap != Wrap::clamp || brush.rows.wrap != Wrap::clamp ||
                !all_four(in_image(part)))
                return false;
            const FourInts whole = nearest + (as_floats(nearest) > shift);
            sprite.source = sprite.edges + whole;
            sprite.weights = as_ints((shift - as_floats(whole)) * whole_fraction + 0.5F);
        }
        sprite.brush = &brush;
        sprite.color = shape.color;
        if (++count_ == most) draw(band);
        return true;
    }

    TAMA_INLINE void draw(const Band& band) {
        if (count_ != 0) draw_placed(waiting_, waiting_ + std::exchange(count_, 0), band);
    }

private:
    static constexpr int most = 32;

    static TAMA_INLINE FourFloats as_floats(FourInts four) {
        return __builtin_convertvector(four, FourFloats);
    }
    static TAMA_INLINE FourInts as_ints(FourFloats four) {
        return __builtin_convertvector(four, FourInts);
    }
    static TAMA_INLINE FourFloats first_twice(FourFloats four) { return paired(four, four)[0]; }
    static TAMA_INLINE FourFloats second_twice(FourFloats four) { return paired(four, four)[1]; }

    Placed waiting_[most];
    int count_ = 0;
};

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
