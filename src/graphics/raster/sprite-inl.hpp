// Sprites: which kernel draws each.
#if defined(TAMA_RASTER_SPRITE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_SPRITE_INL
#undef TAMA_RASTER_SPRITE_INL
#else
#define TAMA_RASTER_SPRITE_INL
#endif

#include "graphics/raster/glyph-inl.hpp"
#include "graphics/raster/turned-inl.hpp"
#include "graphics/raster/upright-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// The first of the image's pixels that show from `start` to `end` on the screen, if they follow
/// one another and need no filter. Negative if not, or if rounding could make them not.
TAMA_INLINE std::int64_t start_of_run(const ImageAxis& axis, float center, int start, int end,
                                      bool linear) {
    const float shift = (axis.middle - center) * 256;
    const auto fixed = static_cast<std::int64_t>(shift);
    const bool clear = linear ? (fixed & 255) == 0 && static_cast<float>(fixed) == shift
                              : ((fixed + 130) & 255) > 3;
    const std::int64_t offset = (fixed + 128) >> 8;
    return clear && start + offset >= axis.first && end + offset <= axis.last + 1 ? start + offset
                                                                                  : -1;
}

/// Draws an upright sprite if it is at its own size and needs no filter, as pixel art and text are.
TAMA_INLINE bool draw_if_one_to_one(const Shape& shape, const Brush& brush, PixelBox box,
                                    const Band& band) {
    const bool linear = brush.filter == Filter::linear;
    const auto x = start_of_run(brush.columns, shape.center.x, box.left, box.right, linear);
    const auto y = start_of_run(brush.rows, shape.center.y, box.top, box.bottom, linear);
    if (x < 0 || y < 0) return false;
    const Pixel* from = brush.image->row(static_cast<int>(y)) + x;
    const std::ptrdiff_t stride = brush.image->size.x;
    const auto row = [&](int down) TAMA_INLINE_LAMBDA { return from + down * stride; };
    if (shape.color != opaque_white) {
        lay_rows(row, box, band, Tinted{shape.color});
    } else if (box.right - box.left > 4 * lanes || *from >= opaque_black) {
        lay_rows(row, box, band, Patchy{});
    } else {
        lay_rows(row, box, band, Translucent{});
    }
    return true;
}

TAMA_INLINE void draw_sprite(const Shape& shape, const Brush& brush, PixelBox box,
                             const Band& band) {
    if (shape.on_grid()) box = shape.hard_edged(box);
    if (box.empty()) return;
    if (shape.upright()) {
        const bool own_size =
            brush.columns.reach == shape.x_axis.x && brush.rows.reach == shape.y_axis.y;
        if (own_size && draw_if_one_to_one(shape, brush, box, band)) return;
        return draw_upright_sprite(shape, brush, box, band);
    }
    if (is_turned_glyph(shape, brush)) {
        return shape.color >> 24 == 255 ? draw_turned_glyph<true>(shape, brush, box, band)
                                        : draw_turned_glyph<false>(shape, brush, box, band);
    }
    if (brush.columns.wrap == Wrap::clamp && brush.rows.wrap == Wrap::clamp) {
        return draw_turned_sprite<false>(shape, brush, box, band);
    }
    draw_turned_sprite<true>(shape, brush, box, band);
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
