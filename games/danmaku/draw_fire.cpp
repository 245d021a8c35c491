// Enemy fire. A laser is a thin line while it is announced, and has a bullet's pale core once it
// can hit.
#include "drawing.hpp"

namespace danmaku {
namespace {

/// Calls `draw` for each layer of a burning laser, with its share of the width.
template <class Draw>
void in_layers(Canvas& canvas, tama::Color color, Draw draw) {
    Canvas light = light_on(canvas);
    draw(light, 2.0F, color.faded(0.16F));
    draw(canvas, 1.0F, color);
    draw(canvas, 0.55F, mix(color, tama::white, 0.85F));
}

/// How near it is to being lit, from 0 to 1.
float charge_of(const Laser& laser) {
    return progress(laser.plan->warn + laser.lit, laser.plan->warn);
}

float thread_width(const Canvas& canvas) { return canvas.in_terminal() ? 4 : 1.5F; }

void announce_beam(Canvas& canvas, const Laser& beam) {
    const LaserPlan& plan = *beam.plan;
    const float charge = charge_of(beam);
    const Vec2 line = beam.way * (Laser::reach * tama::min(charge * 4, 1));
    if (plan.turn != 0) {
        // A shadow shows which way it will sweep.
        const float sweep = beam.side * tama::clamp(plan.turn * 45, -9, 9);
        light_on(canvas).fill({beam.from, beam.from + line, beam.from + line.rotated(sweep)},
                              plan.color.faded(0.09F * charge));
    }
    light_on(canvas).line(beam.from, beam.from + line, plan.color.faded(0.16F * charge),
                          plan.width);
    const tama::Color thread = plan.color.faded(0.5F + 0.45F * charge);
    if (!canvas.in_terminal())
        return canvas.line(beam.from, beam.from + line, thread, thread_width(canvas));
    // There even the thinnest line looks like a beam, so it is dashed.
    constexpr int dashes = 16;
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 from = beam.from + line * progress(dash, dashes);
        canvas.line(from, from + line * (0.4F / dashes), thread.faded(0.7F), thread_width(canvas));
    }
}

void draw_beam(Canvas& canvas, const Laser& beam) {
    const LaserPlan& plan = *beam.plan;
    const float lit = shown_age(canvas, beam.lit);
    const float swollen = progress(beam.lit + 1, Laser::swell_ticks) *
                          (1 - progress(beam.lit - plan.lasts, Laser::fade_ticks));
    const float width = plan.width * swollen;
    const Vec2 way = beam.way_at(lit);
    in_layers(canvas, plan.color, [&](Canvas& on, float share, tama::Color color) {
        on.line(beam.from, beam.from + way * Laser::reach, color, width * share);
        on.disc(beam.from, width * share * 0.9F, color);
    });
}

/// Dashes run ahead of a curve's head, on its way.
void announce_curve(Canvas& canvas, const Laser& curve) {
    constexpr float lead = 300;
    constexpr float stride = 16;
    const float head = static_cast<float>(tama::max(curve.lit, 0)) * curve.plan->speed;
    const float end = tama::min(head + lead * charge_of(curve), Laser::reach);
    for (int dash = static_cast<int>(head / stride); static_cast<float>(dash) * stride < end;
         ++dash) {
        const float units = static_cast<float>(dash) * stride;
        const float strength = 0.75F - 0.55F * (units - head) / lead;
        canvas.line(curve.along(units), curve.along(units + 11), curve.plan->color.faded(strength),
                    thread_width(canvas));
    }
}

void draw_curve(Canvas& canvas, const Laser& curve) {
    constexpr std::size_t joints = 24;
    const LaserPlan& plan = *curve.plan;
    const float head = shown_age(canvas, curve.lit) * plan.speed;
    std::array<Vec2, joints> spine;
    std::array<Vec2, joints> ribs;
    for (std::size_t i = 0; i < joints; ++i) {
        const float share = progress(static_cast<int>(i), joints - 1);
        const float units = head - share * plan.length;
        const Vec2 way = (curve.along(units + 4) - curve.along(units - 4)).with_length(1);
        const float pointed = tama::sqrt(tama::min(tama::min(share, 1 - share) * 5, 1));
        spine[i] = curve.along(units);
        ribs[i] = Vec2{-way.y, way.x} * (plan.width / 2 * pointed);
    }
    if (!field.grown(plan.length / 2 + plan.width).contains(spine[joints / 2])) return;
    in_layers(canvas, plan.color, [&](Canvas& on, float share, tama::Color color) {
        std::array<Vec2, 2 * joints> skin;
        for (std::size_t i = 0; i < joints; ++i) {
            skin[i] = spine[i] + ribs[i] * share;
            skin[skin.size() - 1 - i] = spine[i] - ribs[i] * share;
        }
        on.fill(skin, color);
    });
}

} // namespace

void draw_lasers(Canvas& canvas, const Lasers& lasers) {
    for (const Laser& laser : lasers.all()) {
        if (laser.is_curve()) {
            announce_curve(canvas, laser);
        } else if (laser.lit < 0) {
            announce_beam(canvas, laser);
        }
        if (laser.lit >= 0) continue;
        const float charge = charge_of(laser);
        canvas.ornament().rect_outline(square_at(laser.from, 26 - 18 * charge),
                                       laser.plan->color.faded(charge), 1, 135 * charge);
    }
    for (const Laser& laser : lasers.all()) {
        if (laser.lit >= 0) laser.is_curve() ? draw_curve(canvas, laser) : draw_beam(canvas, laser);
    }
}

void draw_bullets(Canvas& canvas, const tama::Bullets& bullets, const Rules& rules) {
    // A faint wake tells each bullet's way and speed at a glance.
    constexpr int most_wakes = 1500;
    if (!canvas.in_terminal() && bullets.size() < most_wakes) {
        Canvas light = light_on(canvas);
        const float strength = 0.2F * progress(most_wakes - bullets.size(), most_wakes / 2);
        const float behind = 1 - canvas.tick_fraction();
        bullets.each([&](const tama::Bullet& bullet) {
            const Vec2 at = bullet.at - bullet.velocity * behind;
            const Vec2 wake = bullet.velocity * 6;
            if (dot(wake, wake) > 60 * 60) return; // a pattern's leap is no flight
            light.line(at, at - wake, rules.color_of(bullet.style).faded(strength),
                       bullet.hit_radius * 2);
        });
    }
    bullets.draw(canvas);
}

} // namespace danmaku
