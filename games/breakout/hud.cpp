// Bricks fill the top half and the paddle owns the bottom edge, so the read-outs sit in the corners
// just above it, behind all that moves.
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

void draw_score(tama::Canvas& canvas, const Game& game) {
    const Text score{tama::Padded{game.score, 6}};
    const tama::TextStyle style{24, value_color, Align::left, Weight::bold};
    const Vec2 at{hud_margin, hud_y(game, 0)};
    canvas.text(score, at, style);
    if (game.chain > 1) {
        canvas.text(Text{"x", game.chain}, at + Vec2{canvas.measure(score, style).x + 12, 0},
                    {18, tama::yellow, Align::left, Weight::bold});
    }
}

void draw_lives(tama::Canvas& canvas, const Game& game) {
    const Vec2 at{field.w - hud_margin, hud_y(game, 0)};
    if (canvas.in_terminal() || game.lives > 9) {
        canvas.text(Text{"LIVES ", game.lives}, at, {16, faint, Align::right});
        return;
    }
    // Paddles, since little balls could be mistaken for the real one.
    for (int life = 0; life < game.lives; ++life) {
        canvas.sprite(game.images->paddle, at - Vec2{13 + 31 * static_cast<float>(life), 0},
                      {.size = {26, 8}});
    }
}

void draw_timers(tama::Canvas& canvas, const Game& game) {
    int line = 0;
    for (const Power power : all_powers) {
        if (!game.has(power)) continue;
        const PowerLook& look = looks[power];
        const Vec2 at{hud_margin, hud_y(game, ++line)};
        const int ticks = game.ticks_left[power];
        if (canvas.in_terminal()) {
            const int seconds = (ticks - 1) / tama::ticks_per_second + 1;
            canvas.text(Text{look.label, " ", seconds}, at, {.color = look.color});
            continue;
        }
        const float left =
            static_cast<float>(ticks) / static_cast<float>(game.tuning->drops[power].ticks);
        canvas.text(look.label, at, {12, look.color});
        canvas.rect({at.x, at.y + 8, 110, 2}, look.color.faded(0.2F));
        canvas.rect({at.x, at.y + 8, 110 * left, 2}, look.color);
    }
}

void draw_messages(tama::Canvas& canvas, const Game& game) {
    const auto say = [&](std::string_view words, int line, float size, Color color) {
        canvas.text(words, {field.w / 2, hud_y(game, line)}, {size, color, Align::center});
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
            4, 18, value_color);
        if (!host.key_releases) {
            say(Text{host.key_label(tama::Action::down), " stops the paddle"}, 3, 16, faint);
        }
    } else if (game.effects.announcing > 0) {
        const PowerLook& look = looks[game.effects.last_caught];
        say(look.label, 6, 24, look.color.faded(static_cast<float>(game.effects.announcing) / 25));
    }
}

} // namespace

void Game::draw_hud(tama::Canvas& canvas) const {
    canvas.text(Text{"LEVEL ", level, "/", last_level()}, {field.w - hud_margin, hud_y(*this, 1)},
                {16, faint, Align::right});
    draw_score(canvas, *this);
    draw_lives(canvas, *this);
    draw_timers(canvas, *this);
    if (canvas.host().overlay == tama::Overlay::none) draw_messages(canvas, *this);
}

} // namespace breakout
