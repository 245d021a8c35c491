// Sampling an image at any point.
#if defined(TAMA_RASTER_SAMPLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_SAMPLING_INL
#undef TAMA_RASTER_SAMPLING_INL
#else
#define TAMA_RASTER_SAMPLING_INL
#endif

#include "content/image/image.hpp"
#include "graphics/raster/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// Which of the image's columns or rows shows at each whole coordinate.
class Wrapping {
public:
    TAMA_INLINE explicit Wrapping(const ImageAxis& axis)
        : first_(axis.first), last_(axis.last), wraps_(axis.wrap != Wrap::clamp) {
        if (!wraps_) return;
        const auto size = static_cast<float>(axis.last + 1);
        period_ = axis.wrap == Wrap::mirror ? 2 * size : size;
        per_period_ = 1 / period_;
        mirror_ = 2 * size - 1;
    }

    /// `next` is for the coordinate after.
    TAMA_INLINE Ints operator()(Floats at, Ints& next) const {
        if (!wraps_) {
            next = inside(at + floats(1));
            return inside(at);
        }
        at = at - hn::Floor((at + floats(0.5F)) * floats(per_period_)) * floats(period_);
        const Floats after = hn::IfThenElseZero(at + floats(1) < floats(period_), at + floats(1));
        next = inside(hn::Min(after, floats(mirror_) - after));
        return inside(hn::Min(at, floats(mirror_) - at));
    }

private:
    TAMA_INLINE Ints inside(Floats at) const {
        return hn::Min(hn::Max(rounded(at), ints(first_)), ints(last_));
    }

    int first_;
    int last_;
    bool wraps_;
    float period_ = 0;
    float per_period_ = 0;
    float mirror_ = 0;
};

/// The two columns or rows between which each sample lies.
struct Taps {
    TAMA_INLINE Taps(const ImageAxis& axis, Floats offset, bool linear)
        : Taps(Wrapping{axis}, offset + floats(axis.middle + (linear ? -0.5F : nearest_bias))) {}

    TAMA_INLINE Taps(const Wrapping& wrapping, Floats at) {
        const Floats whole = hn::Floor(at);
        first = wrapping(whole, second);
        weight = in_both_halves((at - whole) * floats(whole_fraction));
    }

    Ints first;
    Ints second;
    Halves weight; ///< of `second`
};

/// Four pixels from every fourth of `places`.
template <class Tag>
TAMA_INLINE hn::Vec<Tag> fours_at(Tag tag, const Pixel* pixels, const std::int32_t* places) {
    if constexpr (hn::MaxLanes(Tag{}) == 4) {
        return hn::LoadU(tag, pixels + *places);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, fours_at(half, pixels, places + hn::MaxLanes(half)),
                           fours_at(half, pixels, places));
    }
}

struct Pairs {
    Pixels left;
    Pixels right;
};

/// The pixels at a vector's worth of places, and those after them. Plain loads and shuffles are
/// several times faster than gather instructions.
TAMA_INLINE Pairs pairs_at(const Pixel* pixels, const std::int32_t* places) {
    constexpr hn::Repartition<std::uint64_t, decltype(pixel_tag)> pair_tag;
    const auto two = [&](const std::int32_t* first) TAMA_INLINE_LAMBDA {
        return hn::BitCast(pair_tag,
                           hn::InterleaveLower(pixel_tag, fours_at(pixel_tag, pixels, first),
                                               fours_at(pixel_tag, pixels, first + 1)));
    };
    const auto low = two(places);
    const auto high = two(places + 2);
    return {hn::BitCast(pixel_tag, hn::InterleaveLower(pair_tag, low, high)),
            hn::BitCast(pixel_tag, hn::InterleaveUpper(pair_tag, low, high))};
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
