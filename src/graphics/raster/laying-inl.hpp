// Laying rows of pixels on the band one for one.
#if defined(TAMA_RASTER_LAYING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_LAYING_INL
#undef TAMA_RASTER_LAYING_INL
#else
#define TAMA_RASTER_LAYING_INL
#endif

#include "graphics/raster/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

constexpr Pixel opaque_white = 0xffffffff;

TAMA_INLINE bool all_have_alpha(Pixels pixels, Pixel alpha) {
    return hn::AllTrue(pixel_tag, hn::ShiftRight<24>(pixels) == hn::Set(pixel_tag, alpha));
}

// Each of these lays pixels of one kind. It is given a vector, which may have been cleared past a
// row's end, or if it takes them two whole ones.

struct Translucent {
    TAMA_INLINE void operator()(Pixel* target, Pixels pixels) const { blend(target, pixels); }
};

struct Tinted {
    TAMA_INLINE explicit Tinted(Pixel color) : tint(as_tint(hn::Set(pixel_tag, color))) {}

    TAMA_INLINE void operator()(Pixel* target, Pixels pixels) const {
        blend(target, joined(scaled(split(pixels), tint)));
    }

    Channels tint;
};

/// Each is opaque or clear.
struct CutOut {
    TAMA_INLINE void operator()(Pixel* target, Pixels pixels) const {
        // Before AVX-512, a masked store is very slow on many processors.
        if constexpr (HWY_TARGET <= HWY_AVX3) {
            hn::BlendedStore(pixels, pixels != hn::Zero(pixel_tag), pixel_tag, target);
        } else {
            const auto clear = pixels == hn::Zero(pixel_tag);
            lay<true>(target,
                      hn::Or(pixels, hn::IfThenElseZero(clear, hn::LoadU(pixel_tag, target))));
        }
    }
};

struct Opaque : CutOut {
    using CutOut::operator();

    TAMA_INLINE void operator()(Pixel* target, Pixels first, Pixels second) const {
        lay<true>(target, first);
        lay<true>(target + lanes, second);
    }
};

/// Long stretches are opaque or clear, so it pays to look.
struct Patchy {
    TAMA_INLINE void operator()(Pixel* target, Pixels pixels) const {
        if (all_have_alpha(pixels, 255)) return lay<true>(target, pixels);
        blend(target, pixels);
    }

    TAMA_INLINE void operator()(Pixel* target, Pixels first, Pixels second) const {
        if (all_have_alpha(hn::And(first, second), 255)) return Opaque{}(target, first, second);
        if (hn::AllTrue(pixel_tag, hn::Or(first, second) == hn::Zero(pixel_tag))) return;
        blend(target, first);
        blend(target + lanes, second);
    }
};

/// `row(y)` gives the pixels for the box's row `y`, counted from its top.
template <class Row, class Put>
TAMA_INLINE void lay_rows(Row row, PixelBox box, const Band& band, Put put) {
    const int width = box.right - box.left;
    const int height = box.bottom - box.top;
    const int paired = width & -2 * lanes;
    const std::ptrdiff_t stride = band.stride;
    Pixel* const corner = band.at(box.left, box.top);
    Pixel* target = corner;
    for (int y = 0; paired > 0 && y < height; ++y, target += stride) {
        const Pixel* from = row(y);
        std::ptrdiff_t x = 0;
        do {
            const Pixels first = pixels_at(from + x);
            const Pixels second = pixels_at(from + x + lanes);
            if constexpr (requires { put(target, first, second); }) {
                put(target + x, first, second);
            } else {
                put(target + x, first);
                put(target + x + lanes, second);
            }
        } while ((x += 2 * lanes) < paired);
    }
    for (int x = paired; x < width; x += lanes) {
        const Pixels inside = before(width, counting_from(x), hn::Set(pixel_tag, opaque_white));
        target = corner + x;
        for (int y = 0; y < height; ++y, target += stride)
            put(target, hn::And(pixels_at(row(y) + x), inside));
    }
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
