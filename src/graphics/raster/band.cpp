// Highway compiles this file once for each instruction set, and picks one when it runs.

#include "graphics/raster/band.hpp"

#include "base/prefetch.hpp"
#include "base/simd_targets.hpp"
#include "content/image/image.hpp"
#include "graphics/technique.hpp"

#include <array>
#include <cstring>
#include <type_traits>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graphics/raster/band.cpp"
#include <hwy/foreach_target.h>

#include "graphics/raster/hiding-inl.hpp"
#include "graphics/raster/own_size-inl.hpp"
#include "graphics/raster/solid-inl.hpp"
#include "graphics/raster/sprite-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// Asks for the start of its data.
TAMA_INLINE void prefetch_figure(const DrawList& list, const Figure& figure) {
    const auto quads = list.figure_data().subspan(figure.first);
    const std::size_t wanted = min(max(figure.count + 3, 12U), 128U);
    for (std::size_t index = 0; index < min(wanted, quads.size()); index += 4)
        __builtin_prefetch(&quads[index]);
}

TAMA_KERNEL void draw_entries(const DrawList& list, const Shape* shapes, const Brush* brushes,
                              std::span<const BandEntry> entries, const Band& band) {
    OwnSizeSprites own_size;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        prefetch(shapes, brushes, entries, index);
        const BandEntry& entry = entries[index];
        const Shape& shape = shapes[entry.shape];
        const Brush& brush = brushes[shape.brush];
        if (brush.kind == ShapeKind::sprite && brush.finish.technique == nullptr &&
            own_size.add(shape, brush, entry, band))
            continue;
        own_size.draw(band);
        const PixelBox box = entry.box();
        if (brush.finish.technique != nullptr) [[unlikely]] {
            brush.finish.technique->draw(list, shape, brush, PixelBox{box}, band);
        } else if (brush.kind == ShapeKind::figure) [[unlikely]] {
            if (index + 1 < entries.size())
                prefetch_figure(list, brushes[shapes[entries[index + 1].shape].brush].figure);
            brush.figure.technique->draw(list, shape, brush, PixelBox{box}, band);
        } else if (brush.kind == ShapeKind::sprite) {
            draw_sprite(shape, brush, box, band);
        } else {
            index += draw_solids(shapes, brushes, entries.subspan(index), band) - 1;
        }
    }
    own_size.draw(band);
}

void fill_vectors(Pixel* pixels, std::ptrdiff_t count, Pixel color) {
    for (std::ptrdiff_t index = 0; index < count; index += lanes) {
        hn::Store(hn::Set(pixel_tag, color), pixel_tag, pixels + index);
    }
}

void copy_vectors(const Pixel* from, int count, Pixel* to, Pixel ground, bool red_first) {
    const auto converted = [&](int index) TAMA_INLINE_LAMBDA {
        const Pixels pixels =
            hn::Or(hn::LoadU(pixel_tag, from + index), hn::Set(pixel_tag, ground));
        return red_first ? hn::BitCast(pixel_tag, shuffled<0x03000102>(pixels)) : pixels;
    };
    int index = 0;
    for (; index + lanes <= count; index += lanes) {
        prefetch_to_write(to + index); // whatever showed the last frame has read it
        hn::StoreU(converted(index), pixel_tag, to + index);
    }
    if (index == count) return;
    const Pixels last = converted(index);
    std::memcpy(to + index, &last, (count - index) * sizeof(Pixel));
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama {

HWY_EXPORT(draw_entries);
HWY_EXPORT(sift_entries);
HWY_EXPORT(fill_vectors);
HWY_EXPORT(copy_vectors);

void draw_band(const DrawList& list, std::span<const BandEntry> entries, const Band& band) {
    HWY_DYNAMIC_DISPATCH(draw_entries)(list, list.shapes().data(), list.brushes().data(), entries,
                                       band);
}

std::size_t sift_hidden(const DrawList& list, std::span<BandEntry> entries, Cover cover) {
    return HWY_DYNAMIC_DISPATCH(sift_entries)(list.shapes().data(), list.brushes().data(), entries,
                                              cover);
}

void draw_unfinished(const DrawList& list, const Shape& shape, const Brush& brush, PixelBox box,
                     const Band& band) {
    Shape alone = shape;
    alone.brush = 0;
    Brush plain = brush;
    plain.finish = {};
    const BandEntry entry{
        0, static_cast<std::uint16_t>(box.left), static_cast<std::uint16_t>(box.top),
        static_cast<std::uint16_t>(box.right), static_cast<std::uint16_t>(box.bottom)};
    HWY_DYNAMIC_DISPATCH(draw_entries)(list, &alone, &plain, {&entry, 1}, band);
}

void fill_pixels(Pixel* pixels, std::ptrdiff_t count, Pixel color) {
    HWY_DYNAMIC_DISPATCH(fill_vectors)(pixels, count, color);
}

void copy_row(const Pixel* row, int count, Pixel* to, Pixel ground, bool red_first) {
    HWY_DYNAMIC_DISPATCH(copy_vectors)(row, count, to, ground, red_first);
}

} // namespace tama
#endif
