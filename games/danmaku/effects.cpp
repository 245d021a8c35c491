#include "effects.hpp"

#include "palette.hpp"

#include <tama/setup.hpp>
#include <tama/tick.hpp>

namespace danmaku {
namespace {

using tama::Burst;
using tama::Wave;
using enum tama::ParticleShape;

float pan_of(Vec2 at) { return tama::pan_at(at.x, field.w); }

Burst shock_wave(tama::Color color, float radius, int life, int count = 1) {
    return {
        .count = count, .color = color, .shape = ring, .size = radius, .speed = 0, .life = life};
}

Burst debris(tama::Color color, int count, float speed, int life) {
    return {.count = count,
            .color = color,
            .shape = square,
            .size = 3.5F,
            .speed = speed,
            .life = life,
            .drag = 0.06F};
}

Burst streaks(tama::Color color, int count, float speed, int life) {
    return {
        .count = count, .color = color, .shape = spark, .size = 1.5F, .speed = speed, .life = life};
}

} // namespace

// Each is a wave, its first and last pitch, its seconds and its volume.
Sounds::Sounds(tama::Setup& setup)
    : shot(setup.sound({Wave::pulse, 1300, 700, 0.035F, 0.05F})),
      hit(setup.sound({Wave::noise, 2200, 1200, 0.03F, 0.07F})),
      pop(setup.sound({Wave::noise, 1100, 200, 0.16F, 0.28F})),
      boom(setup.sound({Wave::noise, 420, 40, 1.1F, 0.6F})),
      graze(setup.sound({Wave::noise, 5200, 7000, 0.04F, 0.16F})),
      item(setup.sound({Wave::triangle, 1560, 2080, 0.045F, 0.14F})),
      power_up(setup.sound({Wave::square, 523, 0, 0.3F, 0.22F, 0.002F, 0, {0, 4, 7, 12}})),
      extra_life(setup.sound({Wave::square, 659, 0, 0.7F, 0.3F, 0.002F, 0, {0, 7, 12, 7, 16, 19}})),
      struck(setup.sound({Wave::saw, 1900, 500, 0.17F, 0.5F})),
      death(setup.sound({Wave::saw, 520, 45, 0.8F, 0.5F, 0.002F, 2})),
      bomb(setup.sound({Wave::noise, 120, 2400, 1.4F, 0.55F, 0.06F})),
      phase(setup.sound({Wave::saw, 110, 880, 0.8F, 0.22F, 0.4F, 0.5F})),
      capture(setup.sound({Wave::triangle, 784, 0, 0.7F, 0.45F, 0.002F, 0, {0, 4, 7, 12, 16, 19}})),
      countdown(setup.sound({Wave::sine, 1320, 0, 0.08F, 0.3F})),
      stage_clear(setup.sound({Wave::pulse, 392, 0, 1.1F, 0.3F, 0.002F, 0, {0, 5, 9, 12, 9, 17}})) {
}

void Effects::update() {
    particles.update();
    shake.update();
    verdict.age = tama::min(verdict.age + 1, Notice::ticks);
    reward.age = tama::min(reward.age + 1, Notice::ticks);
    popups.update();
    gems_adding = tama::max(gems_adding - 1, 0);
}

void Effects::shot_landed(Tick& tick, Vec2 at) {
    Burst chip = streaks(palette::blast.faded(0.6F), 1, 3.5F, 10);
    chip.heading = 180;
    chip.spread = 150;
    particles.emit(at, chip);
    tick.play(sounds.hit, 1, pan_of(at));
}

void Effects::grazed(Tick& tick, Vec2 ship, Vec2 bullet) {
    Burst scrape = streaks(tama::white.faded(0.8F), 2, 4, 14);
    scrape.heading = (bullet - ship).heading();
    scrape.spread = 70;
    particles.emit(ship, scrape);
    tick.play(sounds.graze, 1, pan_of(bullet));
}

void Effects::bullet_cancelled(Vec2 at, tama::Color color) {
    particles.emit(at, shock_wave(color.faded(0.7F), 13, 24));
}

void Effects::enemy_destroyed(Tick& tick, Vec2 at, float radius, tama::Color color) {
    const int pieces = static_cast<int>(radius / 2);
    particles.emit(at, shock_wave(mix(color, tama::white, 0.5F), radius * 3.5F, 22));
    particles.emit(at, debris(color, pieces, 2 + radius / 8, 32));
    particles.emit(at, streaks(color, pieces, 6, 16));
    if (radius > 16) shake.start(2.5F);
    tick.play(sounds.pop, tama::min(radius / 18, 1), pan_of(at));
}

void Effects::gem_taken(Vec2 at, std::int64_t points, bool prime) {
    // Gems that arrive together are added up, so that the numbers do not pile on each other.
    gem_points = points + (gems_adding > 0 ? gem_points : 0);
    gems_adding = 18;
    popups.show(
        at - Vec2{0, 24}, tama::Text{gem_points},
        {.size = 11, .color = prime ? palette::gold : palette::label, .rise = 14, .life = 36});
}

void Effects::ship_struck(Tick& tick, Vec2 at) {
    shake.start(3);
    tick.play(sounds.struck, 1, pan_of(at));
}

void Effects::ship_lost(Tick& tick, Vec2 at) {
    particles.emit(at, shock_wave(palette::core, 220, 45, 3));
    particles.emit(at, debris(palette::hull, 26, 7, 60));
    particles.emit(at, streaks(palette::core, 30, 11, 34));
    shake.start(9);
    tick.play(sounds.death);
}

void Effects::bomb_dropped(Tick& tick, Vec2 at) {
    particles.emit(at, streaks(palette::blast, 60, 16, 45));
    shake.start(6);
    tick.play(sounds.bomb);
}

void Effects::phase_ended(Tick& tick, Vec2 at, tama::Color color, bool won, int bonus) {
    if (bonus > 0) {
        verdict = {"CLEAN PHASE", bonus, palette::gold, 0};
        tick.play(sounds.capture);
    } else {
        verdict = {won ? "NO BONUS" : "TIME UP", 0, palette::label, 0};
    }
    if (!won) return;
    particles.emit(at, shock_wave(color, 260, 40, 2));
    particles.emit(at, streaks(color, 30, 12, 30));
    shake.start(4);
    tick.play(sounds.boom, 0.5F);
}

void Effects::boss_burning(Tick& tick, Vec2 at, int age, tama::Color color) {
    if (age % 9 != 0) return;
    const auto turn = static_cast<float>(age);
    enemy_destroyed(tick, at + tama::toward(turn * 47, 14 + turn / 4), 18, color);
}

void Effects::boss_destroyed(Tick& tick, Vec2 at, tama::Color color) {
    particles.emit(at, shock_wave(mix(color, tama::white, 0.6F), 420, 70, 4));
    particles.emit(at, debris(color, 90, 13, 100));
    particles.emit(at, streaks(tama::white, 70, 17, 55));
    shake.start(12);
    tick.play(sounds.boom);
}

void Effects::rewarded(Tick& tick, std::string_view words, tama::Sound sound) {
    reward = {words, 0, palette::item, 0};
    tick.play(sound);
}

} // namespace danmaku
