#include "graphics/canvas_access.hpp"
#include "graphics/layers/composition.hpp"

#include <tama/layer.hpp>

#include <cmath>

namespace tama {
namespace {

Canvas layer_over(const Canvas& over, const LayerStyle& style) {
    const CanvasAccess access{over};
    const Surface& below = access.list().surface();
    const bool in_cells = below.cell != Vec2i{};
    const bool own_field = style.size != Vec2i{};
    // A terminal has few pixels to save, and its text and dots must stay in their cells.
    const bool whole = (in_cells && !own_field) || access.clip().empty();
    const Rect covered =
        as_rect(whole ? PixelBox{0, 0, max(below.size.x, 1), max(below.size.y, 1)} : access.clip());
    const float detail = style.detail > 0 && !in_cells ? min(style.detail, 4) : 1;
    const Vec2 wanted = own_field ? style.size.as<float>() : covered.size() * detail;
    const auto side = [](float pixels) {
        return clamp(std::ceil(pixels), 1, float{2 * TextureData::longest_side});
    };
    const Vec2 size{side(wanted.x), side(wanted.y)};
    DrawList& list =
        Composition::on(access.list())
            .frame.new_list(access.list(), {.size = size.as<int>(),
                                            .viewport = {0, 0, size.x, size.y},
                                            .cell = own_field ? Vec2i{} : below.cell,
                                            .shaders = below.shaders,
                                            .pixel_art = below.pixel_art && detail == 1});
    Composition::of(list).covered = covered;
    if (own_field) return access.same_moment({list, size, over.host()});
    return access.drawn_on({list, covered.size(), over.host()}, -covered.top_left());
}

/// What a layer's list has drawn so far. Until it draws more, all who ask share one picture.
Texture picture_of(const DrawList& list, TextureOptions options, std::optional<PixelBox> wanted) {
    Composition& composition = Composition::of(list);
    std::vector<Drawing>& drawings = composition.frame.drawings;
    Drawing now = composition.so_far(list, 0);
    if (list.surface().pixel_art) options.mag_filter = Filter::nearest;
    if (composition.latest && drawings[composition.latest_drawing].last == now.last &&
        composition.latest->options == options) {
        if (!wanted) drawings[composition.latest_drawing].wanted.reset();
        return composition.latest;
    }
    now.wanted = wanted;
    composition.latest_drawing = drawings.size();
    return composition.latest = composition.frame.add(now, options);
}

/// The box round all that a list's shapes can put on a clear picture.
Rect inked_part(const DrawList& list) {
    const Rect all = list.surface().viewport;
    Vec2 low = all.size();
    Vec2 high;
    for (const Shape& shape : list.shapes()) {
        const Brush& brush = list.brush(shape);
        if (brush.finish.blend == Blend::erase || brush.finish.blend == Blend::mask) continue;
        // Smooth edges reach a little further than the shape.
        const Vec2 extent = shape.extent() + Vec2{1, 1};
        const Rect box = as_rect(touched(shape.center - extent, shape.center + extent, brush.clip));
        low = {min(low.x, box.x), min(low.y, box.y)};
        high = {max(high.x, box.right()), max(high.y, box.bottom())};
        if (high - low == all.size()) break;
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

} // namespace

Layer::Layer(const Canvas& over, const LayerStyle& style)
    : Canvas(layer_over(over, style)), over_(over) {}

Texture Layer::texture(TextureOptions options) {
    return picture_of(CanvasAccess{*this}.list(), options, std::nullopt);
}

void Layer::show(Blend blend, Color tint) {
    const DrawList& list = CanvasAccess{*this}.list();
    const Rect covered = Composition::of(list).covered;
    const CanvasAccess over{over_};
    const Finish flash{over.finish().technique, over.finish().flash};
    Canvas pixels = CanvasAccess{over.in_pixels()}.finished(flash).blended(blend);
    std::optional<PixelBox> wanted;
    // A mask works where it is clear, effects spread, and a terminal moves small shapes.
    if (blend != Blend::mask && Composition::of(list).effects.empty() && !over_.in_terminal()) {
        const Rect inked = inked_part(list);
        if (!(inked.w > 0 && inked.h > 0)) return;
        // Filtering spreads the ink by up to a pixel, and reads up to one further.
        const Rect spread = inked.grown(1);
        const Rect read = inked.grown(2);
        const Vec2i size = list.surface().size;
        const Vec2 scale{covered.w / static_cast<float>(size.x),
                         covered.h / static_cast<float>(size.y)};
        pixels = pixels.clipped({covered.x + spread.x * scale.x, covered.y + spread.y * scale.y,
                                 spread.w * scale.x, spread.h * scale.y});
        wanted = touched(read.top_left(), {read.right(), read.bottom()}, {0, 0, size.x, size.y});
    }
    pixels.sprite(picture_of(list, {}, wanted), covered.center(),
                  {.size = covered.size(), .tint = tint});
    if (tint.a == 0) return;
    for (Label label : list.labels()) {
        label.color = over.label_color(label.color.faded(static_cast<float>(tint.a) / 255));
        label.unseen = label.color.a == 0; // the rest of its line needs it
        over.list().add(label, list.text(label));
    }
}

} // namespace tama
