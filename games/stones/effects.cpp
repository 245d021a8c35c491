#include "effects.hpp"

#include "figures.hpp"

#include <tama/text.hpp>

namespace stones {

namespace {

using tama::Wave;

float pan_of(tama::Vec2 at) { return tama::pan_at(at.x, field.x, 0.7F); }

/// What made a hit special, if anything did.
tama::Text praise(const Award& award) {
    tama::Text words;
    if (award.birds == 2) words.add("TWO BIRDS, ONE STONE ");
    if (award.birds > 2) words.add(award.birds).add(" BIRDS, ONE STONE ");
    if (award.off_the_ground) words.add(award.birds > 1 ? "· REBOUND " : "REBOUND ");
    return words;
}

} // namespace

Effects::Effects(tama::Setup& setup)
    : throw_(
          setup.sound({.wave = Wave::triangle, .pitch = 170, .end_pitch = 620, .seconds = 0.14F})),
      empty_(setup.sound({.wave = Wave::triangle, .pitch = 110, .seconds = 0.1F, .vibrato = 2})),
      bounce_(setup.sound({.wave = Wave::sine, .pitch = 150, .end_pitch = 60, .seconds = 0.1F})),
      hit_(setup.sound({.wave = Wave::pulse,
                        .pitch = 1300,
                        .end_pitch = 520,
                        .seconds = 0.2F,
                        .volume = 0.35F,
                        .vibrato = 2})),
      bonus_(
          setup.sound({.pitch = 784, .seconds = 0.4F, .volume = 0.3F, .notes = {0, 4, 7, 12, 16}})),
      escape_(setup.sound(
          {.wave = Wave::sine, .pitch = 880, .seconds = 0.35F, .volume = 0.3F, .notes = {0, -4}})),
      pass_(setup.sound(
          {.wave = Wave::triangle, .pitch = 523, .seconds = 0.7F, .notes = {0, 4, 7, 12, 7, 12}})),
      fail_(setup.sound(
          {.wave = Wave::triangle, .pitch = 330, .seconds = 0.8F, .notes = {0, -1, -3, -8}})) {}

void Effects::update() {
    particles_.update();
    shake_.update();
    twang_ = tama::max(twang_ - 0.05F, 0);
    popups_.update();
}

void Effects::thrown(tama::Tick& tick) {
    tick.play(throw_, 1, -0.5F);
    twang_ = 1;
}

void Effects::struck(tama::Tick& tick, const View& view, const Seen& bird, const Award& award) {
    const tama::Vec2 at = view.place(bird.body.position);
    tick.play(hit_, 1, pan_of(at), 1 / plumage(bird.species).size);
    if (award.birds > 1 || award.off_the_ground) tick.play(bonus_);
    particles_.emit(at, {.count = 18,
                         .color = plumage(bird.species).body,
                         .shape = tama::ParticleShape::square,
                         .size = 3.5F,
                         .speed = 4,
                         .life = 70,
                         .drag = 0.08F,
                         .gravity = {0, 0.05F}});
    particles_.emit(
        at, {.count = 1, .shape = tama::ParticleShape::ring, .size = 48, .speed = 0, .life = 20});
    tick.rumble(award.birds > 1 ? 0.7F : 0.3F);
    shake_.start(award.birds > 1 ? 6 : 2);
    const tama::Text feat = praise(award);
    popups_.show(at - tama::Vec2{0, 18 + 22 * static_cast<float>(award.birds)},
                 tama::Text{feat, "+", award.points},
                 {.size = 18,
                  .color = feat.view().empty() ? tama::white : tama::yellow,
                  .weight = tama::Weight::bold,
                  .life = 70});
}

void Effects::follow(tama::Tick& tick, const View& view, const Seen& seen) {
    const tama::Vec2 at = view.place(seen.body.position);
    if (seen.kind == Kind::stone && seen.body.velocity != Vec2d{}) {
        particles_.emit(at, {.count = 1,
                             .color = tama::white.faded(0.25F),
                             .size = 5 * view.zoom(),
                             .speed = 0,
                             .life = 18});
    }
    if (!seen.landed) return;
    const auto force = static_cast<float>(tama::min(tama::abs(seen.body.velocity.y) / 8, 1));
    tick.play(bounce_, 0.25F + 0.75F * force, pan_of(at));
    particles_.emit(
        {at.x, tama::min(at.y, ground_line)},
        {.count = 3 + static_cast<int>(9 * force),
         .color = seen.kind == Kind::stone ? tama::hex(0x9c8a6e) : plumage(seen.species).body,
         .speed = 1 + 2 * force,
         .spread = 140,
         .gravity = {0, 0.08F}});
}

void Effects::draw(tama::Canvas& canvas) const {
    particles_.draw(canvas);
    popups_.draw(canvas, {8, 51, field.x - 16, field.y}); // below the score line
}

} // namespace stones
