#include "drawing.hpp"

namespace danmaku {
namespace {

/// A seal turns behind a boss, and shrinks with its time.
void draw_seal(Canvas canvas, const Boss& boss, tama::Color color, float age) {
    const Vec2 at = boss.glide.shown(canvas);
    const float radius = tama::ease_out(progress(boss.ticks, 40), tama::Curve::back) *
                         (70 + 90 * progress(boss.ticks_left(), boss.phase().time));
    const tama::Color ink = color.faded(0.16F);
    canvas.ring(at, radius, ink, 2);
    canvas.ring(at, radius * 0.86F, ink, 1);
    for (int mark = 0; mark < 36; ++mark) {
        const float angle = static_cast<float>(mark) * 10 - age * 0.2F;
        canvas.line(at + tama::toward(angle, radius * (mark % 3 == 0 ? 0.86F : 0.94F)),
                    at + tama::toward(angle, radius), ink);
    }
}

/// Light breaks out of a boss that is about to burst.
void draw_rupture(Canvas& canvas, Vec2 at, float doom, tama::Color color) {
    Canvas light = light_on(canvas);
    const tama::Color ray = mix(color, tama::white, 0.5F).faded(canvas.host().flash(0.5F));
    for (int crack = 0; crack < 9; ++crack) {
        const float grown = tama::clamp((doom - progress(crack, 11)) * 6, 0, 1);
        const float heading = static_cast<float>(crack) * 137.5F + doom * 30;
        const float length = 330 * grown * tama::min((1 - doom) * 12, 1);
        light.fill(
            {at, at + tama::toward(heading - 3, length), at + tama::toward(heading + 3, length)},
            tama::Paint::linear(at, at + tama::toward(heading, length), {ray, ray.faded(0)}));
    }
}

} // namespace

void draw_plate(Canvas& canvas, const Plate& plate, tama::Color color, float opacity) {
    const Vec2 along = tama::toward(plate.heading, plate.size.y / 2);
    const Vec2 across = tama::toward(plate.heading + 90, plate.size.x / 2);
    const Vec2 root = plate.at - along;
    const Vec2 tip = plate.at + along;
    const Vec2 waist = plate.at - along * 0.35F;
    // Two facets, as if lit from one side.
    canvas.fill({root, waist - across, tip, waist + across},
                mix(palette::night, deepened(color), 0.3F).faded(opacity));
    canvas.fill({root, tip, waist + across},
                mix(palette::night, mix(color, deepened(color), 0.3F), 0.72F).faded(opacity));
    const tama::Color edge = mix(color, tama::white, 0.25F).faded(0.8F * opacity);
    canvas.line(waist - across, tip, edge);
    canvas.line(waist + across, tip, edge);
}

void draw_boss(Canvas& canvas, const Boss& boss, tama::Color color) {
    const Vec2 at = boss.glide.shown(canvas);
    const float age = shown_age(canvas, boss.age);
    const float radius = boss.plan->radius;
    const bool exploding = boss.state == Boss::State::exploding;
    const float doom = exploding ? progress(boss.ticks, Boss::exit_ticks) : 0;
    if (boss.fighting()) draw_seal(light_on(canvas), boss, color, age);
    if (boss.state == Boss::State::readying) {
        for (const int lag : {0, 10, 20}) {
            const float left = progress(Boss::ready_ticks - lag - boss.ticks, 45);
            canvas.ornament().ring(at, 30 + 190 * left * left, color.faded(2 * left * (1 - left)),
                                   1.5F);
        }
    }
    canvas.glow(at, radius * 3, deepened(color).faded(0.3F + 0.04F * tama::sin_degrees(age * 3)));
    if (exploding) draw_rupture(canvas, at, doom, color);

    // One that cannot be hurt is a ghost of itself.
    if (boss.fighting() && !boss.can_be_hurt()) color = mix(color, palette::night, 0.5F);
    Canvas body =
        canvas.placed(at + tama::toward(age * 130, canvas.host().flash(3 * doom)), -boss.lean);
    Canvas armour = body.ornament();
    for (int index = 0; index < boss.plates; ++index) {
        draw_plate(armour, plate_of(*boss.plan, index, age), color, 1);
    }
    // Shots land all the time, so a boss only warms to them; a full flash would strobe.
    const float flash = tama::max(boss.flash > 0 ? 0.18F : 0, doom);
    draw_craft(body, {.shape = boss.plan->shape,
                      .radius = radius,
                      .age = age,
                      .color = color,
                      .flash = canvas.host().flash(flash)});
    canvas.glow(at, radius * 0.8F, mix(color, tama::white, 0.4F).faded(0.4F));
}

void draw_boss_status(Canvas& canvas, const Boss& boss, tama::Color color) {
    if (boss.state > Boss::State::fighting) return;
    const Phase& phase = boss.phase();
    const tama::Color pale = mix(color, tama::white, 0.6F);

    const float share =
        boss.fighting() ? boss.share_left() : progress(boss.ticks, Boss::ready_ticks);
    constexpr Rect bar{8, 5, 384, 5};
    canvas.ornament().rect({0, 0, field.w, 35}, palette::night.faded(0.4F));
    canvas.rect(bar, palette::rule);
    canvas.rect({bar.x, bar.y, bar.w * share, bar.h}, phase.health > 0 ? pale : palette::gold);

    const int seconds = (boss.ticks_left() + tama::ticks_per_second - 1) / tama::ticks_per_second;
    canvas.text(
        tama::Text{seconds}, {392, 24},
        {.size = 20, .color = seconds <= 5 ? palette::gold : pale, .align = tama::Align::right});
    const tama::Text title{phase.name, phase.health > 0 ? "" : " (survive)"};
    canvas.text(title, {8, 22}, fitted(canvas, title, 340, {.size = 15, .color = pale}));

    // A mark on the bottom edge lets the player aim without looking up.
    const Vec2 at = boss.glide.shown(canvas);
    canvas.rect(Rect::around({at.x, field.bottom() - 2}, {2 * boss.plan->radius, 4}),
                pale.faded(0.6F));
}

} // namespace danmaku
