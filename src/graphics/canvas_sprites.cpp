// Sprites' brushes, and tiles: which of a texture's images shows, and how it is sampled.
#include "graphics/canvas_sprites.hpp"

#include "content/image/image.hpp"

#include <cmath>

namespace tama {
namespace {

/// The most halved image, up to `wanted`, in which `part` has not been mixed with its neighbours.
int usable_level(const TextureData& texture, Rect part, int wanted, bool tiled) {
    const int deepest = min(wanted, static_cast<int>(texture.levels.size()) - 1);
    const Vec2 size = texture.levels.front().size.as<float>();
    if (tiled || part == Rect{0, 0, size.x, size.y}) return deepest;
    for (int level = 0; level < deepest; ++level) {
        const auto block = static_cast<float>(2 << level);
        for (const float edge : {part.x, part.y, part.w, part.h, size.x, size.y}) {
            if (std::floor(edge / block) * block != edge) return level;
        }
    }
    return deepest;
}

ImageAxis image_axis(float start, float length, int size, Wrap wrap, bool tiled) {
    const auto limit = static_cast<float>(size);
    if (!tiled && start >= 0 && start + length <= limit) {
        const int first = min(static_cast<int>(start), size - 1);
        return {start + length / 2, length / 2, first,
                max(static_cast<int>(std::ceil(start + length)) - 1, first)};
    }
    if (wrap != Wrap::clamp) start = std::fmod(start, 2 * limit);
    return {start + length / 2, length / 2, 0, size - 1, wrap};
}

/// Where in the texture a tiled area starts. A long scroll is cut by whole periods.
float tile_start(double scroll, float tile, float pixels, Wrap wrap) {
    return static_cast<float>(wrap == Wrap::clamp ? scroll : std::fmod(scroll, 2 * tile)) / tile *
           pixels;
}

} // namespace

Brush image_brush(const TextureData& texture, Rect part, int steps, bool tiled, const Brush& base,
                  const Surface& surface) {
    const TextureOptions& options = texture.options;
    const Image& full = texture.levels.front();
    const Image& image = texture.levels[usable_level(texture, part, max(steps - 1, 0), tiled)];
    for (const float edge : {part.x, part.y, part.w, part.h}) {
        if (!(abs(edge) < largest_extent)) return {}; // whose empty clip shows nothing
    }
    const auto scaled = [&](float value, int Vec2i::* axis) {
        return static_cast<float>(double{value} * (image.size.*axis) / (full.size.*axis));
    };
    const bool sharp = surface.pixel_art && !image.drawn;
    const Filter mag_filter = sharp ? Filter::nearest : options.mag_filter;
    return {.kind = ShapeKind::sprite,
            .filter = steps > 0 ? options.min_filter : mag_filter,
            .clip = base.clip,
            .image = &image,
            .columns = image_axis(scaled(part.x, &Vec2i::x), scaled(part.w, &Vec2i::x),
                                  image.size.x, options.wrap_x, tiled),
            .rows = image_axis(scaled(part.y, &Vec2i::y), scaled(part.h, &Vec2i::y), image.size.y,
                               options.wrap_y, tiled),
            .finish = base.finish};
}

Brush sprite_brush(const TextureData& texture, Rect part, const Shape& shape, bool tiled,
                   CanvasAccess on) {
    const FourInts steps = shrinking(FourFloats{dot(shape.x_axis, shape.x_axis)},
                                     FourFloats{dot(shape.y_axis, shape.y_axis)},
                                     FourFloats{part.w}, FourFloats{part.h});
    return image_brush(texture, part, steps[0], tiled,
                       on.list().brushes()[on.plain_brush(ShapeKind::box)], on.list().surface());
}

void Canvas::tile(Texture texture, Rect area, const TileStyle& style) {
    if (!texture || !(area.w > 0 && area.h > 0)) return;
    const CanvasAccess access{*this};
    const Vec2 pixels = texture.size();
    const Vec2 size = style.size == Vec2{} ? pixels : style.size;
    if (!(size.x > 0 && size.y > 0)) return;
    Vec2d scroll = style.scroll.as<double>();
    if (const Vec2 scale = access.scale(); max(area.w, area.h) * max(scale.x, scale.y) > 8192) {
        // Far from the centre, floats no longer say where the edges and the texture's pixels are.
        const Rect seen = visible().grown(4 / min(scale.x, scale.y));
        const Vec2 corner = area.nearest(seen.top_left());
        const Vec2 shown = area.nearest({seen.right(), seen.bottom()}) - corner;
        if (!(shown.x > 0 && shown.y > 0)) return;
        scroll += corner.as<double>() - area.top_left().as<double>();
        area = {corner.x, corner.y, shown.x, shown.y};
    }
    const Rect part{tile_start(scroll.x, size.x, pixels.x, texture->options.wrap_x),
                    tile_start(scroll.y, size.y, pixels.y, texture->options.wrap_y),
                    area.w / size.x * pixels.x, area.h / size.y * pixels.y};
    Shape shape = access.box(access.middle(area), area.size(), 0, style.tint);
    shape.brush = list_->add(sprite_brush(*texture, part, shape, true, access));
    list_->add(shape);
}

} // namespace tama
