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
      stage_clear(setup.sound({Wave::pulse, 392, 0, 1.1F, 0.3F, 0.002F, 0, {0, 5, 9, 12, 9, 17}})),
      warning(setup.sound({Wave::sine, 500, 1500, 0.5F, 0.14F, 0.3F})),
      laser(setup.sound({Wave::saw, 1400, 160, 0.3F, 0.2F})),
      hum(setup.sound({Wave::saw, 82, 0, 0.5F, 0.09F, 0.002F, 0.4F})),
      crack(setup.sound({Wave::square, 340, 70, 0.22F, 0.26F, 0.002F, 5})),
      thud(setup.sound({Wave::sine, 130, 32, 0.7F, 0.8F})) {}

void Effects::update() {
    ++clock;
    particles.update();
    shake.update();
    verdict.age = tama::min(verdict.age + 1, Notice::ticks);
    reward.age = tama::min(reward.age + 1, Notice::ticks);
    popups.update();
    gems_adding = tama::max(gems_adding - 1, 0);
}

void Effects::shatter(Vec2 at, int pieces, float size, float speed, tama::Color color) {
    tama::Random random{shards.added};
    for (int piece = 0; piece < pieces; ++piece) {
        const float heading = 360 * progress(piece, pieces) + random.between(0, 40);
        const float pace = speed * random.between(0.4F, 1);
        const float spin = random.between(-7, 7);
        const Plate plate{at + tama::toward(heading, size / 2), heading, {size / 2, size}};
        shards.add({plate, tama::toward(heading, pace), spin, color, clock});
    }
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
    particles.emit(at, {.count = 1,
                        .color = color.faded(0.7F),
                        .shape = ring,
                        .size = 13,
                        .speed = 0,
                        .life = 24});
}

void Effects::enemy_destroyed(Tick& tick, Vec2 at, float radius, tama::Color color) {
    const int pieces = static_cast<int>(radius / 2);
    flares.add({at, radius * 4, color, 22, clock});
    shatter(at, pieces / 2 + 1, radius * 0.9F, 2 + radius / 10, color);
    particles.emit(at, streaks(color, pieces, 6, 16));
    if (radius > 16) shake.start(2.5F);
    tick.play(sounds.pop, tama::min(radius / 18, 1), pan_of(at), radius > 16 ? 0.7F : 1);
}

void Effects::item_taken(Tick& tick, float volume) {
    if (clock == last_item) return;
    chain = clock - last_item < 20 ? tama::min(chain + 1, 16) : 0;
    last_item = clock;
    tick.play(sounds.item, volume, 0, 0.75F + 0.04F * static_cast<float>(chain));
}

void Effects::gem_taken(Vec2 at, std::int64_t points, bool prime) {
    // Gems that arrive together are added up, so that the numbers do not pile on each other.
    gem_points = points + (gems_adding > 0 ? gem_points : 0);
    gems_adding = 18;
    popups.show(
        at - Vec2{0, 24}, tama::Text{gem_points},
        {.size = 11, .color = prime ? palette::gold : palette::label, .rise = 14, .life = 36});
}

void Effects::ship_struck(Tick& tick, const Ship& ship) {
    shake.start(3);
    tick.play(sounds.struck, 1, pan_of(ship.at));
    tick.rumble(0.5F, 0.15F, ship.player);
}

void Effects::ship_lost(Tick& tick, const Ship& ship) {
    death = {ship.at, 420, palette::core, 70, clock};
    shatter(ship.at, 9, 24, 7, palette::hull);
    particles.emit(ship.at, streaks(palette::core, 30, 11, 34));
    shake.start(12);
    tick.play(sounds.death);
    tick.play(sounds.thud);
    tick.rumble(1, 0.6F, ship.player);
}

void Effects::bomb_dropped(Tick& tick, const Ship& ship, bool rescue) {
    particles.emit(ship.at, streaks(palette::blast, 40, 16, 45));
    if (rescue) reward = {"JUST IN TIME", 0, tama::white, 0};
    shake.start(8);
    tick.play(sounds.bomb);
    tick.play(sounds.thud, 1, 0, 0.8F);
    tick.rumble(0.7F, 0.9F, ship.player);
}

void Effects::laser_put_out(const Laser& laser) {
    if (laser.lit < 0) return;
    const auto lit = static_cast<float>(laser.lit);
    for (int spark = 0; spark < 6; ++spark) {
        const float share = progress(spark, 6);
        const Vec2 at = laser.is_curve()
                            ? laser.along(lit * laser.plan->speed - share * laser.plan->length)
                            : laser.from + laser.way_at(lit) * (share * field.h);
        bullet_cancelled(at, laser.plan->color);
    }
}

void Effects::plate_broken(Tick& tick, Vec2 boss, Plate plate, tama::Color color) {
    const Vec2 velocity = plate.at.with_length(2.6F);
    plate.at += boss;
    shards.add({plate, velocity, velocity.x < 0 ? -4.0F : 4.0F, color, clock});
    flares.add({plate.at, 60, color, 24, clock});
    shake.start(3);
    tick.play(sounds.crack, 1, pan_of(plate.at));
}

void Effects::count_down(Tick& tick, int ticks_left) const {
    if (ticks_left > ticks_in(5) || ticks_left % tama::ticks_per_second != 0) return;
    tick.play(sounds.countdown, 1, 0, ticks_left <= ticks_in(2) ? 1.5F : 1);
}

void Effects::record_broken(Tick& tick) {
    reward = {"NEW RECORD", 0, palette::gold, 0};
    tick.play(sounds.power_up, 1, 0, 1.5F);
}

void Effects::phase_ended(Tick& tick, Vec2 at, tama::Color color, bool won, int bonus) {
    if (bonus > 0) {
        verdict = {"CLEAN PHASE", bonus, palette::gold, 0};
        tick.play(sounds.capture);
    } else {
        verdict = {won ? "NO BONUS" : "TIME UP", 0, palette::label, 0};
    }
    if (!won) return;
    flares.add({at, 240, color, 45, clock});
    particles.emit(at, streaks(color, 30, 12, 30));
    shake.start(4);
    tick.play(sounds.boom, 0.5F);
}

void Effects::boss_burning(Tick& tick, Vec2 at, int age, tama::Color color) {
    if (age % 9 != 0) return;
    const auto turn = static_cast<float>(age);
    enemy_destroyed(tick, at + tama::toward(turn * 47, 14 + turn / 4), 18, color);
}

void Effects::boss_destroyed(Tick& tick, Vec2 at, float radius, tama::Color color) {
    flares.add({at, 420, color, 80, clock});
    shatter(at, 14, radius * 1.4F, 8, color);
    particles.emit(at, debris(color, 50, 13, 100));
    particles.emit(at, streaks(tama::white, 70, 17, 55));
    shake.start(14);
    tick.play(sounds.boom);
    tick.play(sounds.thud, 1, 0, 0.7F);
    for (const int player : {0, 1}) tick.rumble(0.8F, 0.7F, player);
}

void Effects::rewarded(Tick& tick, std::string_view words, tama::Sound sound) {
    reward = {words, 0, palette::item, 0};
    tick.play(sound);
}

} // namespace danmaku
