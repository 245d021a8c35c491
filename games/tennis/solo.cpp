#include "solo.hpp"

namespace tennis {
namespace {

constexpr double ball_reach = Ball::side / 2;

/// The nearest place between the side walls.
double between_walls(double x) { return tama::clamp(x, ball_reach, court.w - ball_reach); }

} // namespace

Solo::Solo(tama::Setup& setup)
    : return_sound_(setup.sound({.pitch = 490, .seconds = 0.09F, .volume = 0.9F})),
      wall_sound_(setup.sound({.pitch = 245, .seconds = 0.05F, .volume = 0.65F})),
      miss_sound_(setup.sound({.wave = tama::Wave::saw,
                               .pitch = 220,
                               .end_pitch = 55,
                               .seconds = 0.5F,
                               .volume = 0.7F})),
      tenth_sound_(setup.sound(
          {.wave = tama::Wave::triangle, .pitch = 784, .seconds = 0.4F, .notes = {0, 4, 7, 12}})),
      wind_(setup.sound({.wave = tama::Wave::noise, .pitch = 500, .seconds = 2, .volume = 0.12F})) {
}

void Solo::update(tama::Tick& tick) {
    sparks_.update();
    shake_.update();
    flash_ = tama::max(flash_ - 1, 0);
    if (over()) return;
    ++ticks_played_;
    trail_.add(ball.at.as<float>());

    move_bar(tick.input);
    const Ball before = ball;
    ball.at += ball.velocity;
    ball.velocity.y += tama::sign(ball.velocity.y) * Ball::gain;
    meet_bar(before, tick);
    if (++ball.age % Ball::ticks_between_swerves == 0) {
        ball.velocity.x = tick.random.between(-Ball::widest_swerve, Ball::widest_swerve);
    }
    meet_walls(tick);
    shown_bar_.move(tick, bar.x);
    shown_ball_.move(tick, ball.at.as<float>());
    flown_.move(tick, flown_.value() + static_cast<float>(tama::abs(ball.velocity.y)));
    if (ball.box().y >= court.bottom()) lose_ball(tick);
}

void Solo::move_bar(const tama::Input& input) {
    bar.x = input.pointer_moved ? input.pointer.x : bar.x + input.axes().x * Bar::speed;
    bar.x = tama::clamp(bar.x, Bar::size.x / 2, court.w - Bar::size.x / 2);
}

void Solo::meet_bar(const Ball& before, tama::Tick& tick) {
    // The whole move is tested, as a fast ball would jump the bar. It ends where it will be drawn.
    const tama::Vec2d move = tama::Vec2d{between_walls(ball.at.x), ball.at.y} - before.at;
    if (move.y <= 0 || !tama::sweep(before.box(), move.as<float>(), bar.box())) return;

    ball.at.y = Bar::top - ball_reach;
    ball.velocity.y = -ball.velocity.y;
    ++returns;
    flash_ = 20;
    strike(return_sound_, 0, tick);
    shake_.start(3 * heat());
    tick.rumble(0.2F + 0.4F * heat(), 0.06F);
    if (returns % 10 == 0) tick.play(tenth_sound_);
}

void Solo::meet_walls(tama::Tick& tick) {
    const tama::Vec2d inside{between_walls(ball.at.x), tama::max(ball.at.y, ball_reach)};
    const tama::Vec2d push = inside - ball.at;
    if (push == tama::Vec2d{}) return;

    // By the side that it was pushed from, because a swerve may have turned it already.
    if (push.x != 0) ball.velocity.x = tama::sign(push.x) * tama::abs(ball.velocity.x);
    if (push.y != 0) ball.velocity.y = tama::abs(ball.velocity.y);
    ball.at = inside;
    strike(wall_sound_, push.as<float>().heading(), tick);
}

void Solo::lose_ball(tama::Tick& tick) {
    tick.play(miss_sound_, 1, tama::pan_at(ball.box().x, court.w));
    tick.rumble(0.8F, 0.3F);
    shake_.start(4);
    sparks_.emit({ball.box().x, court.bottom()}, {.count = 20,
                                                  .shape = tama::ParticleShape::square,
                                                  .size = 1.5F,
                                                  .speed = 4,
                                                  .spread = 100,
                                                  .gravity = {0, 0.15F}});
    trail_.clear();
    if (--lives > 0) ball = {};
    shown_ball_.jump(ball.at.as<float>());
}

float Solo::heat() const {
    return tama::clamp(static_cast<float>(tama::abs(ball.velocity.y) - 2) / 7, 0, 1);
}

/// The faster the ball, the higher the sound and the more sparks fly towards `heading`.
void Solo::strike(tama::Sound effect, float heading, tama::Tick& tick) {
    const tama::Vec2 at = ball.at.as<float>();
    tick.play(effect, 1, tama::pan_at(at.x, court.w), 1 + heat());
    sparks_.emit(at, {.count = 1,
                      .color = tint(),
                      .shape = tama::ParticleShape::ring,
                      .size = 44,
                      .speed = 0,
                      .life = 24});
    sparks_.emit(at, {.count = 6 + static_cast<int>(14 * heat()),
                      .color = tint(),
                      .shape = tama::ParticleShape::spark,
                      .size = 1.5F,
                      .speed = 3 + 5 * heat(),
                      .heading = heading,
                      .spread = 150,
                      .life = 20});
}

void Solo::loops(tama::Loops& out) const {
    if (over()) return;
    out(wind_,
        {.volume = heat(), .pan = tama::pan_at(ball.box().x, court.w), .pitch = 1 + 2 * heat()});
}

// Like a player, it recovers to the middle between returns, so a very fast ball beats it.
void Solo::bot(tama::Controller& hands) const {
    const bool coming = ball.velocity.y > 0;
    const auto ahead = static_cast<float>(ball.at.x + 3 * ball.velocity.x);
    const float gap = (coming ? ahead : court.center().x) - bar.x;
    if (tama::abs(gap) > Bar::speed) hands.steer({gap, 0});
}

void Solo::inspect(tama::Inspector& out) const {
    out("lives", lives);
    out("bar", [&] { out("x", bar.x); });
    out("ball", [&] {
        out("x", ball.at.x);
        out("y", ball.at.y);
        out("vx", ball.velocity.x);
        out("vy", ball.velocity.y);
        out("age", ball.age);
    });
}

} // namespace tennis
