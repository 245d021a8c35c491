// Bricks fill the top half and the paddle owns the bottom edge, so the read-outs sit in the corners
// just above it, behind all that moves. They fade as a ball comes near.
#include "breakout.hpp"
#include "coloring.hpp"

namespace breakout {
namespace {

using tama::Align;
using tama::Text;
using tama::Weight;

constexpr Color value_color = tama::hex(0xe6ebff);
constexpr float hud_margin = 16;
constexpr float hud_pitch = 25; // one row of an 80 by 24 terminal

/// The middle of a line of the HUD, counted upward from 0. The lines turn over with the picture.
float hud_y(const Game& game, int line) {
    const float y = Paddle::top - 18 - hud_pitch * static_cast<float>(line);
    return game.has(Power::confuse) ? field.h - y : y;
}

/// One line of a corner. It gives the width.
float write(tama::Canvas& canvas, const Game& game, const Text& words, Vec2 at,
            tama::TextStyle style) {
    const Vec2 size = canvas.measure(words, style);
    const Rect place{style.align == Align::right ? at.x - size.x : at.x, at.y - size.y / 2, size.x,
                     size.y};
    float gap = field.w;
    for (const Ball& ball : game.balls)
        gap = tama::min(gap, distance(place.nearest(ball.at), ball.at));
    style.color = style.color.faded(tama::clamp((gap - Ball::radius) / 50, 0.2F, 1));
    // A terminal's characters would hide the ball, however faint.
    if (!canvas.in_terminal() || gap > Ball::radius) canvas.text(words, at, style);
    return size.x;
}

void draw_score(tama::Canvas& canvas, const Game& game) {
    const Vec2 at{hud_margin, hud_y(game, 0)};
    const float width = write(canvas, game, Text{tama::Padded{game.score, 6}}, at,
                              {24, value_color, Align::left, Weight::bold});
    if (game.chain < 2) return;
    write(canvas, game, Text{"x", game.chain}, at + Vec2{width + 12, 0},
          {18, tama::yellow, Align::left, Weight::bold});
}

void draw_level_and_lives(tama::Canvas& canvas, const Game& game) {
    constexpr float x = field.w - hud_margin;
    Text hearts;
    for (int life = 0; life < game.lives; ++life) hearts.add("♥");
    write(canvas, game, hearts, {x, hud_y(game, 0)},
          {28, looks[Power::extra_life].color, Align::right});
    write(canvas, game, Text{"LEVEL ", game.level, "/", game.last_level()}, {x, hud_y(game, 1)},
          {18, value_color, Align::right});
}

void draw_timers(tama::Canvas& canvas, const Game& game) {
    int line = 0;
    for (const Power power : all_powers) {
        if (!game.has(power)) continue;
        const PowerLook& look = looks[power];
        const int seconds = (game.ticks_left[power] - 1) / tama::ticks_per_second + 1;
        write(canvas, game, Text{look.label, " ", seconds}, {hud_margin, hud_y(game, ++line)},
              {22, mix(look.color, tama::white, 0.35F), Align::left, Weight::bold});
    }
}

void draw_messages(tama::Canvas& canvas, const Game& game) {
    const auto say = [&](std::string_view words, int line, float size, Color color) {
        // The sky turns red towards dawn, and some words are red or green.
        const Color edge = Game::info.look.ink.faded(static_cast<float>(color.a) / 255);
        canvas.text(words, {field.w / 2, hud_y(game, line)},
                    {.size = size,
                     .color = color,
                     .align = Align::center,
                     .outline = edge,
                     .outline_width = 2});
    };
    const tama::Host& host = canvas.host();
    if (const int age = game.effects.level_age; game.effects.stars > 0 && age < 150) {
        say(Text{"CLEARED ", stars_of(game.effects.stars)}, 8, 26,
            tama::yellow.faded(static_cast<float>(150 - age) / 30));
    }
    if (game.won()) {
        say("ALL CLEAR!", 6, 40, tama::yellow);
    } else if (game.lives > 0 && game.balls[0].mode == Ball::Mode::waiting) {
        say(game.wall.level().name, 6, 32, tama::orange);
        say(host.touch ? Text{"Tap to launch"}
                       : Text{"Press ", host.key_label(tama::Action::fire), " to launch"},
            4, 22, value_color);
        if (!host.key_releases) {
            say(Text{host.key_label(tama::Action::down), " stops the paddle"}, 3, 16, faint);
        }
    } else if (game.effects.announcing > 0) {
        const PowerLook& look = looks[game.effects.last_caught];
        say(look.label, 6, 24,
            mix(look.color, tama::white, 0.35F)
                .faded(static_cast<float>(game.effects.announcing) / 25));
    }
}

} // namespace

void Game::draw_hud(tama::Canvas& canvas) const {
    draw_score(canvas, *this);
    draw_level_and_lives(canvas, *this);
    draw_timers(canvas, *this);
    if (canvas.host().overlay == tama::Overlay::none) draw_messages(canvas, *this);
}

} // namespace breakout
