#include "breakout.hpp"
#include "coloring.hpp"

namespace breakout {
namespace {

using tama::Canvas;

void draw_bricks(Canvas& canvas, const Game& game) {
    const Level& level = game.wall.level();

    // After the first level, a new wall grows in from the bottom row up.
    const float age =
        game.level == 1 || game.won() ? 100 : static_cast<float>(game.effects.level_age);
    for (int cell = 0; cell < level.cells(); ++cell) {
        if (!game.wall.has_brick(cell)) continue;
        const Rect box = level.box(cell);
        const float grown = tama::clamp((age - (brick_area.h - box.y) / 20) / 12, 0, 1);
        if (grown == 0) continue;
        canvas.sprite(game.wall.is_solid(cell) ? game.images->solid : game.images->brick,
                      box.center(),
                      {.size = box.size() * grown, .tint = tint_of(level.code(cell))});
    }
}

void draw_glow(Canvas& canvas, const Game& game, Vec2 at, Vec2 size, Color color) {
    canvas.blended(tama::Blend::additive).sprite(game.images->glow, at, {size, color});
}

void draw_capsule(Canvas& canvas, const Game& game, const Capsule& capsule) {
    const PowerLook& look = looks[capsule.power];
    // The sheet has one capsule under another, in the order of `Power`.
    const Vec2 sheet = game.images->capsules.size();
    const float height = sheet.y / all_powers.size();
    const Vec2 at = capsule.glide.shown(canvas);
    draw_glow(canvas, game, at, {100, 70}, look.color.faded(0.45F));
    canvas.sprite(game.images->capsules, at,
                  {.size = Capsule::size,
                   .angle = 7 * tama::sin_degrees(at.y * 2.5F),
                   .part = {0, height * static_cast<float>(capsule.power), sheet.x, height}});
}

void draw_paddle(Canvas& canvas, const Game& game) {
    const auto [tint, light] = paddle_coloring(game.ticks_left);
    const Rect box = Paddle{game.paddle.glide.shown(canvas), game.paddle.width}.box();
    draw_glow(canvas, game, box.center(), {box.w * 2, 90},
              light.faded(0.3F + canvas.host().flash(0.6F * game.effects.paddle_flash)));
    canvas.sprite(game.images->paddle, box.center(), {.size = box.size(), .tint = tint});
}

void draw_ball(Canvas& canvas, const Game& game, const Ball& ball) {
    const auto [tint, light] = ball_coloring(game.ticks_left);
    constexpr Vec2 size{2 * Ball::radius, 2 * Ball::radius};
    if (ball.flying()) {
        Canvas lit = canvas.blended(tama::Blend::additive);
        for (std::size_t age = 0; age < ball.trail.size(); ++age) {
            const float strength = ball.trail.strength(age);
            lit.sprite(game.images->glow, ball.trail[age],
                       {size * (0.8F + 1.1F * strength), light.faded(0.55F * strength)});
        }
    }
    const Vec2 at = ball.glide.shown(canvas);
    draw_glow(canvas, game, at, size * 3, light.faded(0.4F));
    canvas.sprite(game.images->ball, at, {.size = size, .tint = tint});

    // A ring closes round the ball in the last two seconds before lightning.
    constexpr float warning = 2 * tama::ticks_per_second;
    const float charged = 1 - static_cast<float>(game.full_charge() - game.charge) / warning;
    if (game.full_charge() > 0 && ball.flying() && charged > 0) {
        canvas.stroke(tama::Outline::arc(at, Ball::radius + 7, 0, 360 * charged), tama::cyan,
                      {.thickness = 3, .cap = tama::Cap::round});
    }
}

void draw_bolt(Canvas& canvas, const Effects::Bolt& bolt) {
    if (bolt.strength == 0) return;
    tama::Random jitter{static_cast<std::uint64_t>(tama::abs(bolt.from.x))};
    std::array<Vec2, 12> kinks;
    for (std::size_t kink = 0; kink < kinks.size(); ++kink) {
        const float along = static_cast<float>(kink) / (kinks.size() - 1);
        kinks[kink] = tama::lerp(bolt.from, bolt.to, along) +
                      jitter.direction() * (20 * tama::sin_degrees(180 * along));
    }
    const float glare = canvas.host().flash(0.4F * bolt.strength);
    canvas.ornament().stroke(kinks, tama::cyan.faded(glare), {12, tama::Join::round});
    canvas.stroke(kinks, tama::hex(0xdffaff).faded(bolt.strength), {3, tama::Join::bevel});
}

} // namespace

void Images::draw_background(Canvas& canvas, float hour) const {
    struct Light {
        Color tint;
        Color glow;
    };
    using tama::hex;
    constexpr std::array<Light, 5> night{{{tama::white, hex(0x9a446800)},
                                          {hex(0x70a0ff), hex(0x2050ff60)},
                                          {hex(0x30c0a0), hex(0x20e09058)},
                                          {hex(0xb090e0), hex(0xd040c060)},
                                          {hex(0xffd8b0), hex(0xff8a30a8)}}};
    const float watches = hour * (night.size() - 1);
    const std::size_t watch = tama::min(static_cast<std::size_t>(watches), night.size() - 2);
    const float share = watches - static_cast<float>(watch);
    const Light& from = night[watch];
    const Light& to = night[watch + 1];

    canvas.clear(hex(0x12122a));
    canvas.ornament().sprite(background, field.center(),
                             {field.size(), mix(from.tint, to.tint, share)});
    if (hour > 0)
        canvas.glow({tama::lerp(200.0F, 600.0F, hour), 520}, 400, mix(from.glow, to.glow, share));
}

void Game::draw(Canvas& canvas) const {
    const bool confused = has(Power::confuse);
    Canvas view =
        canvas.through({.center = field.center(), .flip_x = confused, .flip_y = confused});

    // The background stays still, so that shaking never bares an edge.
    images->draw_background(view, static_cast<float>(level - 1) /
                                      static_cast<float>(tama::max(last_level() - 1, 1)));
    draw_hud(canvas);

    Canvas shaken = effects.shake.applied_to(view);
    canvas.in_terminal() ? draw_blocks(shaken) : draw_sprites(shaken);
    draw_bolt(shaken, effects.bolt);
}

void Game::draw_sprites(Canvas& canvas) const {
    wall.level().mosaic ? draw_mosaic(canvas) : draw_bricks(canvas, *this);
    effects.debris.draw(canvas);
    for (const Capsule& capsule : capsules) draw_capsule(canvas, *this, capsule);
    draw_paddle(canvas, *this);
    if (lives > 0) {
        for (const Ball& ball : balls) draw_ball(canvas, *this, ball);
    }
    Canvas lit = canvas.blended(tama::Blend::additive);
    effects.sparks.draw(lit);
}

/// Tiny bricks are drawn as strips of the level's mosaic, one for each unbroken run in a row.
void Game::draw_mosaic(Canvas& canvas) const {
    const Level& layout = wall.level();
    const int columns = layout.grid.columns;
    for (int row = 0; row < layout.grid.rows; ++row) {
        const auto is_intact = [&](int column) {
            const int cell = row * columns + column;
            return wall.is_breakable(cell) || layout.code(cell) <= solid_brick;
        };
        for (int start = 0, end = 0; start < columns; start = ++end) {
            while (end < columns && is_intact(end)) ++end;
            if (end == start) continue;
            const auto length = static_cast<float>(end - start);
            Rect strip = layout.box(row * columns + start);
            strip.w *= length;
            const Rect pixels{static_cast<float>(start), static_cast<float>(row), length, 1};
            canvas.sprite(layout.mosaic, strip.center(), {.size = strip.size(), .part = pixels});
        }
    }
}

} // namespace breakout
