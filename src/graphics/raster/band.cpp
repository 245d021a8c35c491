// Highway compiles this file once for each instruction set, and picks one when it runs.

// The kernels need 16-bit halves of each lane, which Highway's one-lane fallback lacks. Its
// emulated vectors are only marked broken for a fault in GCC's vectoriser, which tama switches off.
#define HWY_BROKEN_EMU128 0
// Vectors of unknown size cannot be members of a struct. The targets past AVX-512, whose bits are
// below its own, add nothing that the kernels use.
#define HWY_DISABLED_TARGETS                                                                       \
    (HWY_SSSE3 | (HWY_AVX3 - 1) | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#include "graphics/raster/band.hpp"

#include "content/image/image.hpp"

#include <array>
#include <cstring>
#include <type_traits>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graphics/raster/band.cpp"
#include <hwy/foreach_target.h>

#include "graphics/raster/solid-inl.hpp"
#include "graphics/raster/sprite-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

TAMA_KERNEL void draw_hollow(const Shape& shape, const Brush& brush, PixelBox box, Band band) {
    draw_solid<false, true>(shape, brush, box, band);
}

TAMA_KERNEL void draw_entries(const DrawList& list, std::span<const BandEntry> entries, Band band) {
    constexpr std::size_t look_ahead = 8;
    const Shape* shapes = list.shapes().data();
    const Brush* brushes = list.brushes().data();
    for (std::size_t index = 0; index < entries.size(); ++index) {
        __builtin_prefetch(shapes + entries[min(index + look_ahead, entries.size() - 1)].shape);
        const BandEntry entry = entries[index];
        const PixelBox box{entry.left, entry.top, entry.right, entry.bottom};
        const Shape& shape = shapes[entry.shape];
        const Brush& brush = brushes[shape.brush];
        if (brush.kind == ShapeKind::sprite) {
            draw_sprite(shape, brush, box, band);
        } else if (brush.hole.x > 0) {
            draw_hollow(shape, brush, box, band);
        } else if (shape.color >> 24 == 255) {
            draw_solid<true, false>(shape, brush, box, band);
        } else {
            draw_solid<false, false>(shape, brush, box, band);
        }
    }
}

void fill_vectors(Pixel* pixels, std::ptrdiff_t count, Pixel color) {
    for (std::ptrdiff_t index = 0; index < count; index += lanes) {
        hn::Store(hn::Set(pixel_tag, color), pixel_tag, pixels + index);
    }
}

void copy_vectors_swapped(const Pixel* from, int count, Pixel* to) {
    for (int index = 0; index < count; index += lanes) {
        const Pixels swapped =
            hn::BitCast(pixel_tag, shuffled<0x03000102>(hn::Load(pixel_tag, from + index)));
        if (index + lanes <= count) {
            hn::StoreU(swapped, pixel_tag, to + index);
        } else {
            std::memcpy(to + index, &swapped, (count - index) * sizeof(Pixel));
        }
    }
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama {

HWY_EXPORT(draw_entries);
HWY_EXPORT(fill_vectors);
HWY_EXPORT(copy_vectors_swapped);

void draw_band(const DrawList& list, std::span<const BandEntry> entries, Band band) {
    HWY_DYNAMIC_DISPATCH(draw_entries)(list, entries, band);
}

void fill_pixels(Pixel* pixels, std::ptrdiff_t count, Pixel color) {
    HWY_DYNAMIC_DISPATCH(fill_vectors)(pixels, count, color);
}

void copy_red_first(const Pixel* row, int count, Pixel* to) {
    HWY_DYNAMIC_DISPATCH(copy_vectors_swapped)(row, count, to);
}

} // namespace tama
#endif
