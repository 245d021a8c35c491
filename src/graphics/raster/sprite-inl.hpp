// Sprites that are stretched or turned: which kernel draws each.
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

TAMA_INLINE void draw_sprite(const Shape& shape, const Brush& brush, PixelBox box,
                             const Band& band) {
    if (shape.upright()) return draw_upright_sprite(shape, brush, box, band);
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
