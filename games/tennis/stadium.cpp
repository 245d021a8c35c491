#include "stadium.hpp"

#include "light.hpp"
#include "scenery.hpp"
#include "view.hpp"

namespace tennis {
namespace {

using tama::ParticleShape;

constexpr tama::Color spin_color = tama::hex(0xff8cf0);

tama::Color trail_color(const Shot& shot) {
    return shot.smashed ? tama::white : tama::mix(felt, spin_color, tama::abs(shot.spin));
}

/// A ring round the tossed ball fills as the serve gains power, and breaks once it is too late.
void draw_power(tama::Canvas canvas, tama::Vec2 at, int toss_age) {
    canvas.ring(at, 19, chalk.faded(0.25F), 4);
    if (toss_age == 0 || toss_age > Match::toss_late) return;
    const float power = tama::min(static_cast<float>(toss_age) / Match::toss_top, 1);
    canvas.stroke(tama::Outline::arc(at, 17, 0, 360 * power), power > 0.9F ? tama::white : felt,
                  {.thickness = 4});
}

} // namespace

Stadium::Stadium(const Match& start) : ball_(start.shot.at), height_(start.ball_height()) {
    for (const int side : {home, away}) rackets_[side].jump(start.rackets[side].x);
}

void Stadium::follow(const Match& match, const tama::Tick& tick) {
    sparks_.update();
    popups_.update();
    shake_.update();
    cheer_ *= 0.985F;
    clock_.move(tick, clock_.value() + 1);
    for (const int side : {home, away}) rackets_[side].move(tick, match.rackets[side].x);

    if (match.phase == Phase::rally) {
        trail_.add(seen(ball_.value(), height_.value()));
    } else {
        trail_.clear();
    }
    ball_.move(tick, match.shot.at);
    height_.move(tick, match.ball_height());
    if (match.phase == Phase::serve && match.phase_age == 0) ball_.jump(match.shot.at);
    throw_sparks(match);
}

void Stadium::throw_sparks(const Match& match) {
    const Shot& shot = match.shot;
    const tama::Vec2 at = seen(shot.at, match.ball_height());
    const tama::Burst ripple{.count = 1,
                             .color = chalk,
                             .shape = ParticleShape::ring,
                             .size = 24,
                             .speed = 0,
                             .life = 22};
    if (match.events.bounced || match.events.met_wall) sparks_.emit(at, ripple);
    if (match.events.struck) {
        sparks_.emit(at, {.count = shot.smashed ? 24 : 8,
                          .color = trail_color(shot),
                          .shape = ParticleShape::spark,
                          .size = 1.6F,
                          .speed = shot.pace / 2,
                          .heading = shot.striker == home ? 0.0F : 180.0F,
                          .spread = 130,
                          .life = 20});
        if (shot.smashed) {
            shake_.start(3);
            const tama::Text words = match.strokes == 1
                                         ? tama::Text{static_cast<int>(16 * shot.pace), " km/h"}
                                         : tama::Text{"Smash"};
            popups_.show(at - tama::Vec2{0, 24}, words, {.weight = tama::Weight::bold, .life = 36});
        }
    }
    if (!match.events.called) return;
    sparks_.emit(at, {.count = 20, .color = felt, .size = 2.5F});
    if (match.call == Call::fault) return;
    cheer_ = match.prize == Prize::point
                 ? tama::min(0.4F + 0.04F * static_cast<float>(match.strokes), 1)
                 : 1;
    if (match.prize < Prize::set) return;
    for (const float x : {60.0F, 250.0F, 440.0F}) {
        sparks_.emit({x, 120}, {.count = 60,
                                .color = side_colors[match.winner],
                                .shape = ParticleShape::square,
                                .speed = 7,
                                .life = 200,
                                .gravity = {0, 0.07F}});
    }
}

void Stadium::draw(const tama::Canvas& canvas, const Match& match) const {
    tama::Canvas view = shake_.applied_to(canvas);
    draw_stands(view.ornament(), cheer_, clock_.shown(view));
    draw_court(view);
    draw_racket(view, match, away);
    // A terminal has too few dots to let the net hide the ball.
    const bool beyond_net = ball_.value().y > court_length / 2 && !view.in_terminal();
    if (!beyond_net) draw_net(view);
    draw_racket(view, match, home);
    if (match.serving() || match.phase == Phase::rally) draw_ball(view, match);
    if (beyond_net) draw_net(view);
    sparks_.draw(view.ornament().blended(tama::Blend::additive));
}

void Stadium::draw_racket(tama::Canvas& canvas, const Match& match, int side) const {
    const Racket& racket = match.rackets[side];
    const float swing =
        tama::max(0, 1 - static_cast<float>(racket.since_swing) / (2 * Racket::swing_ticks));
    const float lunge = (side == home ? 14 : -24) * swing;
    const tama::Vec2 foot{rackets_[side].shown(canvas), baseline(side) + lunge};
    const tama::Color color = tama::mix(side_colors[side], tama::white, swing);
    constexpr tama::Rect face{-Racket::reach, -16, 2 * Racket::reach, 12};

    tama::Canvas place = canvas.placed(seen(foot), 0, scale_at(foot.y));
    if (canvas.in_terminal()) return place.rect(face, color);
    place.fill(tama::Outline::ellipse({0, 1}, {Racket::reach + 3, 5}), night.faded(0.5F));
    place.glow(face.center(), 62, color.faded(0.3F + 0.4F * swing));
    place.placed({}, racket.speed * 0.6F)
        .fill(tama::Outline::rect(face, 6),
              tama::Paint::linear({0, face.y}, {0, face.bottom()},
                                  {tama::white, {color, 0.4F}, tama::mix(color, night, 0.35F)}));
}

void Stadium::draw_ball(tama::Canvas& canvas, const Match& match) const {
    const tama::Vec2 place = ball_.shown(canvas);
    const tama::Vec2 at = seen(place, height_.shown(canvas));
    const float radius = Shot::radius * scale_at(place.y / 2); // larger than life when far off
    tama::Canvas fine = canvas.ornament();
    fine.fill(tama::Outline::ellipse(seen(place), {radius, radius / 2}), night.faded(0.55F));
    draw_comet(canvas, at, trail_, 1.7F * radius, trail_color(match.shot).faded(0.8F));
    canvas.glow(at, 4 * radius, felt.faded(0.5F));
    canvas.disc(at, radius, felt);
    // The seam turns with the spin.
    const float turn = clock_.shown(canvas) * (3 + 24 * match.shot.spin);
    fine.placed(at, turn, radius)
        .stroke(tama::Outline{}.move_to({-0.8F, -0.5F}).curve_to({0, 0.5F}, {0.8F, -0.5F}),
                tama::hex(0x8a9a1c), {.thickness = 0.2F});
    if (match.phase == Phase::toss) draw_power(fine, at, match.phase_age);
}

} // namespace tennis
