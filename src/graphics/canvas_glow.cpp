// A glow is a sprite, as a radial gradient takes several times as long.
#include "content/image/image.hpp"
#include "graphics/canvas_sprites.hpp"

namespace tama {
namespace {

TextureData glow_texture() {
    constexpr int side = 256;
    // Shares of the radius. A point of full light would be lost in filtering, so it has a core.
    constexpr float core = 0.01F;
    constexpr float knee = 0.4F; // where the light has fallen to `at_knee`
    constexpr float at_knee = 0.3F;
    PixelRows pixels(std::size_t{side} * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float out = Vec2i{2 * x + 1 - side, 2 * y + 1 - side}.as<float>().length() / side;
            const float light = max(lerp(1.0F, at_knee, (out - core) / (knee - core)),
                                    at_knee * (1 - out) / (1 - knee));
            pixels[y * side + x] = premultiplied(white.faded(light));
        }
    }
    return {{{side, side}, std::move(pixels)}, {Wrap::clamp, Wrap::clamp}};
}

} // namespace

void Canvas::glow(Vec2 center, float radius, Color color) {
    if (!(radius > 0)) return;
    static const TextureData texture = glow_texture();
    const Canvas light = ornament().blended(Blend::additive);
    const CanvasAccess access{light};
    // Upright under any camera, as turned sprites are slower.
    const Vec2 radii = access.scale() * radius;
    Shape shape{access.pixel(center), {radii.x, 0}, {0, radii.y}, access.paint(color)};
    if (!list_->shape_list().shows(as_pair(shape.center), as_pair(radii))) return;
    Brush brush = sprite_brush(texture, texture.bounds, shape, false, access);
    brush.filter = Filter::linear; // in pixel art too
    shape.brush = list_->add(brush);
    list_->add(shape);
}

} // namespace tama
