// Light and wreckage. All of it lies under the bullets, and no large light comes on at once.
#include "drawing.hpp"

namespace danmaku {
namespace {

/// How far a flare has burnt, from 0 to 1.
float burnt_share(const Canvas& canvas, const Flare& flare, int clock) {
    const int age = clock - flare.born;
    if (age >= flare.ticks) return 1;
    return tama::max(shown_age(canvas, age), 0) / static_cast<float>(flare.ticks);
}

void draw_flare(Canvas& canvas, const Flare& flare, float burnt) {
    const float left = 1 - burnt;
    const float radius = flare.radius * tama::ease_out(burnt, tama::Curve::cubic);
    const tama::Color pale = mix(flare.color, tama::white, 0.5F);
    canvas.glow(flare.at, tama::min(radius, 150),
                pale.faded(canvas.host().flash(0.9F * left * left)));
    canvas.ring(flare.at, radius, pale.faded(0.8F * left), 1 + flare.radius / 70 * left);
    if (flare.radius < 200) return;
    light_on(canvas).ring(flare.at, radius * 0.7F, flare.color.faded(0.4F * left), 2);
    const Vec2 streak{radius * 1.5F, 0};
    const Vec2 swell{0, 7 * left * left};
    light_on(canvas).fill(
        {flare.at - streak, flare.at - swell, flare.at + streak, flare.at + swell},
        pale.faded(left));
}

/// A cross is cut through the field where the ship was.
void draw_death(Canvas& canvas, const Flare& death, float burnt) {
    const float left = 1 - burnt;
    Canvas cut = light_on(canvas).placed(death.at, 45);
    const float length = 900 * tama::min(burnt * 5, 1);
    const float width = canvas.host().flash(12 * left * left * left);
    const tama::Color color = mix(death.color, tama::white, left * left).faded(left);
    cut.fill({{-length, 0}, {0, -width}, {length, 0}, {0, width}}, color);
    cut.fill({{0, -length}, {width, 0}, {0, length}, {-width, 0}}, color);
    draw_flare(canvas, death, burnt);
}

void draw_shard(Canvas& canvas, const Shard& shard, int age) {
    const float time = shown_age(canvas, age);
    const float gone = time / Shard::ticks;
    Plate plate = shard.plate;
    // It slows, tumbles, and sinks away from the eye.
    plate.at += shard.velocity * (time / (1 + time / 40)) + Vec2{0, 70 * gone * gone};
    plate.heading += shard.spin * time;
    plate.size = Vec2{plate.size.x * tama::cos_degrees(shard.spin * time * 1.7F), plate.size.y} *
                 (1 - gone * 0.8F);
    draw_plate(canvas, plate, mix(tama::white, shard.color, progress(age, 14)), 1 - gone);
}

} // namespace

void draw_blast(Canvas& canvas, const Blast& blast, const Rules& rules) {
    const float age = shown_age(canvas, blast.age);
    const float radius = age * rules.bomb.growth;
    const float left = 1 - progress(blast.age, rules.bomb.lasts);
    const float strength = canvas.host().flash(left * progress(blast.age, 10));
    Canvas light = light_on(canvas);

    // The front, which is what clears the bullets, has a wall of light behind it.
    for (const float depth : {64.0F, 30.0F, 12.0F}) {
        light.ring(blast.at, radius, palette::pod.faded(0.26F * strength),
                   tama::min(depth, radius));
    }
    canvas.ring(blast.at, radius, mix(palette::blast, tama::white, 0.6F).faded(left), 4);
    for (int ray = 0; ray < 12; ++ray) {
        const float heading = static_cast<float>(ray) * 30 + age * 0.7F;
        const Vec2 waist = blast.at + tama::toward(heading, radius * 0.45F);
        const Vec2 across = tama::toward(heading + 90, 9 * left);
        light.fill(
            {blast.at, waist - across, blast.at + tama::toward(heading, radius), waist + across},
            palette::blast.faded(0.3F * strength));
    }
    // The ship's own square, echoed outward.
    for (int echo = 1; echo <= 6; ++echo) {
        const auto number = static_cast<float>(echo);
        const float side = 90 * number * tama::ease_out(1 - left, tama::Curve::cubic);
        const float angle = age * (echo % 2 == 0 ? 1.2F : -1.2F) + number * 15;
        light.rect_outline(square_at(blast.at, side), palette::blast.faded(0.8F * left),
                           1 + 2 * left, angle);
    }
    canvas.glow(blast.at, 110 * left, palette::blast.faded(strength));
}

void draw_effects(Canvas& canvas, const Effects& effects) {
    Canvas wreckage = canvas.ornament();
    for (const Shard& shard : effects.shards.things) {
        const int age = effects.clock - shard.born;
        if (age < Shard::ticks) draw_shard(wreckage, shard, age);
    }
    for (const Flare& flare : effects.flares.things) {
        const float burnt = burnt_share(canvas, flare, effects.clock);
        if (burnt < 1) draw_flare(canvas, flare, burnt);
    }
    const float burnt = burnt_share(canvas, effects.death, effects.clock);
    if (burnt < 1) draw_death(canvas, effects.death, burnt);
}

} // namespace danmaku
