// A frame's layers and effects, drawn by the rasteriser.
#include "graphics/layers/composition.hpp"
#include "graphics/raster/rasteriser.hpp"
#include "platform/threads.hpp"

namespace tama {
namespace {

PixelView view_of(PixelRows& pixels, Vec2i size) {
    pixels.resize(static_cast<std::size_t>(size.x) * size.y + Image::padding);
    return {pixels.data(), size.x, size.y, size.x};
}

void filter_on_cpu(const Effect& effect, PixelView picture, Workers& workers) {
    constexpr int rows_at_once = 16;
    const PixelBox area = effect.area;
    PixelView source{picture.pixels + area.top * picture.stride + area.left, area.right - area.left,
                     area.bottom - area.top, picture.stride};
    for (const Filtering& filter : effect.chain()) {
        const PixelView result = view_of(filter.result->pixels, filter.result->size);
        const int tasks = (result.height + rows_at_once - 1) / rows_at_once;
        workers.run(tasks, source.width * source.height > 100'000, [&](int task, int) {
            filter.kind->on_cpu({source.pixels,
                                 {source.width, source.height},
                                 source.stride,
                                 result.pixels,
                                 result.width,
                                 task * rows_at_once,
                                 min((task + 1) * rows_at_once, result.height),
                                 filter.numbers});
        });
        source = result;
    }
}

/// Whether `shape` only puts the effect's result, as it is, in the place of all of `picture`.
bool replaces(const Effect& effect, const Shape& shape, const Brush& brush, PixelView picture) {
    const Image* result = effect.chain().back().result;
    const PixelBox all{0, 0, picture.width, picture.height};
    return effect.emptied == all && result->size == Vec2i{all.right, all.bottom} &&
           brush.image == result && brush.clip == all && brush.finish.technique == nullptr &&
           shape.color == 0xffffffff;
}

/// Until its last effect the picture is in `work`, which may be the target.
void draw_on_cpu(const Drawing& drawing, Rasteriser& rasteriser, PixelView work, PixelView target) {
    Rasteriser::Part part{.first = drawing.first, .ground = drawing.ground};
    if (drawing.wanted) {
        part.top = drawing.wanted->top;
        target.width = drawing.wanted->right;
        target.height = drawing.wanted->bottom;
    }
    for (const Effect& effect : drawing.effects()) {
        part.last = effect.shapes_before;
        rasteriser.draw(*drawing.list, part, work);
        filter_on_cpu(effect, work, rasteriser.workers());
        part = {part.last, 0, drawing.ground, work, effect.emptied};
        if (part.first == drawing.last || (drawing.ground != 0 && drawing.ground != opaque_black))
            continue;
        const Shape& shape = drawing.list->shapes()[part.first];
        if (replaces(effect, shape, drawing.list->brush(shape), work)) {
            Image& result = *effect.chain().back().result;
            part = {part.first + 1, 0, drawing.ground, view_of(result.pixels, result.size)};
        }
    }
    part.last = drawing.last;
    rasteriser.draw(*drawing.list, part, target);
}

} // namespace

void Composition::draw(const DrawList& list, Rasteriser& rasteriser, PixelView target) {
    for (const Drawing& drawing : frame.drawings) {
        const PixelView result = view_of(drawing.result->pixels, drawing.result->size);
        draw_on_cpu(drawing, rasteriser, result, result);
        drawing.result->add_seam();
    }
    // A window can change its size after the frame was begun.
    const Vec2i size = list.surface().size;
    if (target.width > size.x || target.height > size.y) rasteriser.draw(list, {}, target);
    target.width = min(target.width, size.x);
    target.height = min(target.height, size.y);
    if (target.width <= 0 || target.height <= 0) return;
    const PixelView work = effects.empty() ? target : view_of(before_effects_, size);
    draw_on_cpu(so_far(list, opaque_black), rasteriser, work, target);
}

} // namespace tama
