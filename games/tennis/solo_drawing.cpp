// A dark hall in which the ball is the lamp.
#include "hints.hpp"
#include "light.hpp"
#include "solo.hpp"

namespace tennis {
namespace {

constexpr tama::Color shade(float level) { return tama::rgb(level, level, level); }

/// The floor's lines show only as far as the ball lights them.
void draw_floor(tama::Canvas canvas, tama::Vec2 ball, tama::Color light) {
    canvas.glow(ball, 190, light.faded(0.32F));
    const auto line = [&](tama::Rect area) {
        canvas.fill(
            tama::Outline::rect(area),
            tama::Paint::radial(ball, 210, {light, {light.faded(0.4F), 0.4F}, shade(0.13F)}));
    };
    for (const float x : {59.0F, 439.0F}) line({x, 2, 2, court.h});
    for (const float y : {119.0F, 379.0F}) line({61, y, 378, 2});
    line({249, 121, 2, 258});
    for (float x = 5; x < court.w; x += 20) line({x, 249, 10, 2});
}

/// Streaks rush down the sides, faster and longer as the ball gains speed.
void draw_streaks(tama::Canvas canvas, float flown, float heat, tama::Color light) {
    tama::Random lanes{7};
    for (int streak = 0; streak < 28; ++streak) {
        const float inset = lanes.between(6, 54);
        const float rate = lanes.between(0.8F, 2);
        const float length = (10 + 110 * heat) * rate;
        const float y = tama::wrap(lanes.between(0, 800) + flown * rate, 800.0F);
        const float x = streak % 2 == 0 ? inset : court.w - inset;
        canvas.fill(
            tama::Outline::rect({x, y - length, 1.2F, length}),
            tama::Paint::linear({x, y - length}, {x, y},
                                {light.faded(0), light.faded((0.1F + 0.3F * heat) * rate)}));
    }
}

void draw_walls(tama::Canvas& canvas, tama::Vec2 ball, tama::Color light) {
    const float dot = canvas.terminal_cell().x;
    const float wall = tama::max(dot, 2);
    for (const tama::Rect side : {tama::Rect{0, 0, wall, court.h},
                                  {court.w - wall, 0, wall, court.h},
                                  {0, 0, court.w, wall}}) {
        canvas.rect(side, shade(dot > 0 ? 0.35F : 0.45F));
        canvas.ornament().fill(tama::Outline::rect(side.grown(1)),
                               tama::Paint::radial(ball, 150, {light, light.faded(0)}));
    }
}

} // namespace

tama::Color Solo::tint() const {
    const float warmth = 2 * heat();
    return warmth < 1 ? tama::mix(side_colors[0], felt, warmth)
                      : tama::mix(felt, tama::hex(0xff7a3c), warmth - 1);
}

void Solo::draw(tama::Canvas& canvas) const {
    tama::Canvas view = shake_.applied_to(canvas);
    const tama::Vec2 at = shown_ball_.shown(view);
    // The light of each new ball comes up over a third of a second.
    const tama::Color light = tint().faded(static_cast<float>(tama::min(ball.age, 20)) / 20);
    if (ball.age > 0) draw_floor(view.ornament(), at, light);
    draw_streaks(view.ornament(), flown_.shown(view), heat(), light);
    draw_walls(view, at, light);
    draw_figures(canvas);

    sparks_.draw(view.ornament().blended(tama::Blend::additive));
    const tama::Rect box = Bar{shown_bar_.shown(view)}.box();
    const float struck = canvas.host().flash(static_cast<float>(flash_) / 20);
    view.glow(box.center() + tama::Vec2{0, 20}, 80, light.faded(0.3F + 0.7F * struck));
    view.rect(box, tama::white);
    if (!over()) draw_ball(view, light);
}

void Solo::draw_waiting(tama::Canvas& canvas) {
    const tama::Vec2 at = Ball{}.box().center();
    const tama::Color light = side_colors[home];
    draw_floor(canvas.ornament(), at, light);
    draw_walls(canvas, at, light);
    canvas.rect(Bar{}.box(), tama::white);
    canvas.glow(at, 26, light);
    canvas.disc(at, 5, tama::white);

    const tama::Host& host = canvas.host();
    canvas.text(how_to_move(host), {250, 150}, {16, haze, tama::Align::center});
    canvas.text(host.touch ? tama::Text{"Tap to start"}
                           : tama::Text{"Press ", host.key_label(tama::Action::fire), " to start"},
                {250, 420}, {22, chalk, tama::Align::center});
}

void Solo::draw_ball(tama::Canvas& canvas, tama::Color light) const {
    const tama::Vec2 at = shown_ball_.shown(canvas);
    draw_comet(canvas, at, trail_, 7, light);
    canvas.glow(at, 26, light);
    // A ring closes on the ball, and meets it as it swerves.
    const int wait = Ball::ticks_between_swerves - ball.age % Ball::ticks_between_swerves;
    const float closing = tama::max(0, 1 - static_cast<float>(wait) / 18);
    canvas.ornament().ring(at, 30 - 22 * closing, light.faded(0.7F * closing), 1.5F);
    canvas.ornament().disc(at, 5, tama::white.faded(static_cast<float>(light.a) / 255));
    canvas.rect(tama::Rect::around(at, {Ball::side, Ball::side}), tama::white);
}

void Solo::draw_figures(tama::Canvas& canvas) const {
    // In a terminal a character would hide the ball, so words make way as it passes.
    const auto write = [&](const tama::Text& words, tama::Vec2 at, const tama::TextStyle& look) {
        const tama::Vec2 cell = canvas.terminal_cell();
        const tama::Rect place = tama::Rect::around(at, canvas.measure(words, look) + cell);
        if (cell.x == 0 || !place.contains(ball.at.as<float>())) canvas.text(words, at, look);
    };
    const tama::Host& host = canvas.host();
    const float lit = host.flash(static_cast<float>(flash_) / 20);
    tama::TextStyle style{.size = 64 + 8 * lit * lit,
                          .color = shade(0.7F + 0.3F * lit),
                          .align = tama::Align::center,
                          .weight = tama::Weight::light};
    write(tama::Text{returns}, {250, 52}, style);

    style = {.size = 16, .color = tint(), .align = tama::Align::center};
    write(tama::Text{static_cast<int>(20 * tama::abs(ball.velocity.y)), " km/h"}, {250, 96}, style);
    style.color = shade(0.65F);
    if (ticks_played_ < 300 && host.overlay == tama::Overlay::none)
        write(how_to_move(host), {250, 150}, style);

    tama::Text left;
    for (int spare = 0; spare < balls; ++spare) left.add(spare < lives ? " ●" : " ○");
    write(left, {398, 31}, style);
    if (host.best_score > 0) write(tama::Text{"Best ", host.best_score}, {112, 31}, style);
}

} // namespace tennis
