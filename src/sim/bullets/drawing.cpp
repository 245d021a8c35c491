// Hands bullets to the canvas, a style at a time.
#include "graphics/canvas_access.hpp"
#include "sim/bullets/kernels.hpp"
#include "sim/bullets/world.hpp"

#include <tama/canvas.hpp>

namespace tama {
namespace bullet_engine {
namespace {

/// Where a bullet points: along its flight, or along its heading while it has no drift.
float facing(const Pool& pool, Slot slot) {
    if (!pool.drift.empty()) {
        const auto& axes = pool.drift[slot.block()].axes;
        const bool drifts = axes[drift_x].at(slot.lane(), pool.now) != 0 ||
                            axes[drift_y].at(slot.lane(), pool.now) != 0;
        if (drifts) return pool.velocity(slot).heading();
    }
    const std::uint32_t steps = pool.steering[slot.block()].heading(slot.lane(), pool.now);
    return static_cast<float>(steps * (1 / heading_steps_per_degree));
}

/// Where a bullet was `lag` of a tick ago. One that has not moved yet stays where it was born.
Vec2 shown_at(const Pool& pool, Slot slot, float lag) {
    if (lag == 0 || slot.index >= pool.moved) return pool.position(slot);
    return pool.position(slot) - pool.velocity(slot) * lag;
}

/// Every bullet of a style in one colour, larger all round by `margin`.
void draw_layer(Canvas& canvas, const World& world, StyleIndex style_index, float margin,
                Color color) {
    if (color.a == 0) return;
    const Pool& pool = world.pool;
    const BulletStyle& style = (*world.styles)[style_index];
    const Sieve sieve{.kind = Sieve::Kind::style, .style = style_index};
    const float lag = CanvasAccess{canvas}.lag();
    Selection slots;
    std::array<float, slots.size()> xs;
    std::array<float, slots.size()> ys;
    std::array<float, slots.size()> angles;
    for (std::size_t first = 0; first < pool.blocks(); first += stretch_blocks) {
        const std::size_t count = pool.kernels->select(pool, sieve, first, slots.data());
        if (count == 0) continue;
        for (std::size_t index = 0; index < count; ++index) {
            const Vec2 at = shown_at(pool, {slots[index]}, lag);
            xs[index] = at.x;
            ys[index] = at.y;
        }
        if (style.shape == BulletStyle::Shape::disc) {
            canvas.discs({xs.data(), count}, {ys.data(), count}, style.radius + margin, color);
            continue;
        }
        for (std::size_t index = 0; index < count; ++index)
            angles[index] = facing(pool, {slots[index]});
        const Vec2 size{2 * style.radius, style.length > 0 ? style.length : 2 * style.radius};
        CanvasAccess{canvas}.rects(count, xs.data(), ys.data(), angles.data(),
                                   size + Vec2{2, 2} * margin, color);
    }
}

} // namespace
} // namespace bullet_engine

void Bullets::draw(Canvas& canvas) const {
    StyleIndex index = 0;
    for (const BulletStyle& style : *world_->styles) {
        // Outlines first, so that in a dense stream none covers a neighbour's bright core.
        bullet_engine::draw_layer(canvas, *world_, index, style.outline_width, style.outline);
        bullet_engine::draw_layer(canvas, *world_, index, 0, style.color);
        ++index;
    }
}

} // namespace tama
