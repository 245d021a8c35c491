// Rare blends and the flash. The usual kernels draw the shape on a clear patch, which is then laid
// on the band, so no kernel is built once for each blend.
#include "base/simd_targets.hpp"
#include "graphics/raster/band.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graphics/raster/band_finish.cpp"
#include <hwy/foreach_target.h>

#include "graphics/raster/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// Clear pixels for a part of a band.
struct Patch {
    static constexpr int widest = 128;

    TAMA_INLINE Band cleared(PixelBox box) {
        const int stride = (box.right - box.left + 2 * lanes - 1) / lanes * lanes;
        for (int index = 0; index < stride * (box.bottom - box.top); index += lanes) {
            hn::Store(hn::Zero(pixel_tag), pixel_tag, pixels + index);
        }
        return {.pixels = pixels, .stride = stride, .top = box.top, .left = box.left};
    }

    HWY_ALIGN Pixel pixels[(widest + Band::padding) * Band::tallest];
};

TAMA_INLINE auto bytes(Pixels pixels) { return hn::BitCast(byte_tag, pixels); }

/// A clear `source` changes nothing.
TAMA_INLINE Pixels blended(Blend blend, Pixels under, Pixels source) {
    const auto times = [](Pixels pixels, Pixels factors) TAMA_INLINE_LAMBDA {
        return joined(scaled(split(pixels), as_tint(factors)));
    };
    const Pixels light = hn::And(source, hn::Set(pixel_tag, 0x00ffffff));
    const Pixels clearness = hn::Not(hn::BitCast(pixel_tag, shuffled<0x03030303>(source)));
    switch (blend) {
    case Blend::normal: return plus(source, times(under, clearness));
    case Blend::additive: return plus(under, light);
    case Blend::multiply: return times(under, plus(source, clearness));
    case Blend::screen: return plus(source, times(under, hn::Not(source)));
    case Blend::subtract:
        return hn::BitCast(pixel_tag, hn::SaturatedSub(bytes(under), bytes(light)));
    case Blend::lighten: return hn::BitCast(pixel_tag, hn::Max(bytes(under), bytes(source)));
    case Blend::darken:
        return hn::BitCast(pixel_tag, hn::Min(bytes(under), bytes(plus(source, clearness))));
    case Blend::erase:
    case Blend::mask: break;
    }
    return times(under, clearness);
}

TAMA_INLINE Pixels flashed(Pixels source, Pixels flash) {
    const Channels own = split(source);
    const Channels shown =
        saturated(own - scaled(own, opacity(flash)) + scaled(split(flash), opacity(source)));
    const Pixels alpha = hn::Set(pixel_tag, 0xff000000);
    return hn::Or(hn::AndNot(alpha, joined(shown)), hn::And(alpha, source));
}

TAMA_KERNEL void finish_patches(const DrawList& list, const Shape& shape, const Brush& brush,
                                PixelBox box, const Band& band) {
    const Finish finish = brush.finish;
    const Pixels flash = hn::Set(pixel_tag, finish.flash);
    const Pixels ground = hn::Set(pixel_tag, band.ground);
    Patch colors;
    Patch silhouette;
    for (int left = box.left; left < box.right; left += Patch::widest) {
        const PixelBox part{left, box.top, min(left + Patch::widest, box.right), box.bottom};
        const Band drawn = colors.cleared(part);
        draw_unfinished(list, shape, brush, part, drawn);
        Band covered;
        if (finish.blend == Blend::mask) {
            covered = silhouette.cleared(part);
            draw_silhouette(list, shape, brush, part, covered);
        }
        const auto lay_patch = [&](Blend blend, bool flashes) TAMA_INLINE_LAMBDA {
            for (int y = part.top; y < part.bottom; ++y) {
                const Pixel* from = drawn.at(left, y);
                Pixel* to = band.at(left, y);
                for (int x = 0; x < part.right - left; x += lanes) {
                    Pixels source = hn::Load(pixel_tag, from + x);
                    if (blend == Blend::mask) {
                        const Pixels all = hn::Load(pixel_tag, covered.at(left + x, y));
                        source =
                            hn::BitCast(pixel_tag, hn::SaturatedSub(bytes(all), bytes(source)));
                    } else if (flashes) {
                        source = flashed(source, flash);
                    }
                    const Pixels result = blended(blend, pixels_at(to + x), source);
                    hn::StoreU(hn::Or(result, ground), pixel_tag, to + x);
                }
            }
        };
        // Light is multiplied over whole screens, so it gets a loop with no choices in it.
        if (finish.blend == Blend::multiply && finish.flash == 0) {
            lay_patch(Blend::multiply, false);
        } else {
            lay_patch(finish.blend, finish.flash != 0);
        }
    }
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama {

HWY_EXPORT(finish_patches);

void draw_silhouette(const DrawList& list, Shape shape, Brush brush, PixelBox box,
                     const Band& band) {
    shape.color = 0xffffffff;
    brush.figure.silhouette = true;
    if (brush.kind == ShapeKind::sprite) {
        brush.kind = ShapeKind::box;
        if (shape.on_grid()) shape = Shape::covering(box, shape.color, shape.brush);
    }
    draw_unfinished(list, shape, brush, box, band);
}

void draw_finished(const DrawList& list, const Shape& shape, const Brush& brush, PixelBox box,
                   const Band& band) {
    HWY_DYNAMIC_DISPATCH(finish_patches)(list, shape, brush, box, band);
}

} // namespace tama
#endif
