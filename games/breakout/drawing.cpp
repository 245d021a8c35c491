#include "breakout.hpp"

namespace breakout {
namespace {

using tama::Canvas;

bool in_terminal(const Canvas& canvas) { return canvas.terminal_cell().x > 0; }

/// Tiny bricks are drawn as strips of the level's mosaic, one for each unbroken run in a row.
void draw_mosaic(Canvas& canvas, const Wall& wall) {
    const Level& level = wall.level();
    const int columns = level.grid.columns;
    for (int row = 0; row < level.grid.rows; ++row) {
        const auto is_intact = [&](int column) {
            const int cell = row * columns + column;
            return wall.is_breakable(cell) || level.code(cell) <= solid_brick;
        };
        for (int start = 0, end = 0; start < columns; start = ++end) {
            while (end < columns && is_intact(end)) ++end;
            if (end == start) continue;
            const auto length = static_cast<float>(end - start);
            Rect strip = level.box(row * columns + start);
            strip.w *= length;
            const Rect pixels{static_cast<float>(start), static_cast<float>(row), length, 1};
            canvas.sprite(level.mosaic, strip.center(), {.size = strip.size(), .part = pixels});
        }
    }
}

void draw_bricks(Canvas& canvas, const Game& game) {
    const Level& level = game.wall.level();
    if (level.mosaic) return draw_mosaic(canvas, game.wall);

    // After the first level, a new wall grows in from the bottom row up.
    const float age = game.level == 1 ? 100 : static_cast<float>(game.effects.level_age);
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
    if (in_terminal(canvas)) return;
    canvas.blended(tama::Blend::additive).sprite(game.images->glow, at, {size, color});
}

void draw_capsule(Canvas& canvas, const Game& game, const Capsule& capsule) {
    const PowerLook& look = looks[capsule.power];
    if (in_terminal(canvas)) {
        canvas.rect(capsule.box(), tama::mix(look.color, tama::black, 0.35F));
        canvas.text(look.sign, capsule.at,
                    {.align = tama::Align::center, .weight = tama::Weight::bold});
        return;
    }
    // The sheet has one capsule under another, in the order of `Power`.
    const Vec2 sheet = game.images->capsules.size();
    const float height = sheet.y / all_powers.size();
    draw_glow(canvas, game, capsule.at, {100, 70}, look.color.faded(0.45F));
    canvas.sprite(game.images->capsules, capsule.at,
                  {.size = Capsule::size,
                   .angle = 7 * tama::sin_degrees(capsule.at.y * 2.5F),
                   .part = {0, height * static_cast<float>(capsule.power), sheet.x, height}});
}

void draw_paddle(Canvas& canvas, const Game& game) {
    Color light = tama::cyan;
    Color tint = tama::white;
    for (const Power power : {Power::narrow, Power::sticky}) {
        if (!game.has(power)) continue;
        light = looks[power].color;
        tint = tama::mix(tama::white, light, 0.6F);
    }
    const Rect box = game.paddle.box();
    draw_glow(canvas, game, box.center(), {box.w * 2, 90},
              light.faded(0.3F + 0.6F * game.effects.paddle_flash));
    canvas.sprite(game.images->paddle, box.center(), {.size = box.size(), .tint = tint});
}

void draw_ball(Canvas& canvas, const Game& game, const Ball& ball) {
    Color light = tama::cyan;
    Color tint = tama::white;
    for (const Power power : {Power::slow, Power::fast, Power::pass_through}) {
        if (!game.has(power)) continue;
        light = looks[power].color;
        tint = tama::mix(tama::white, light, 0.5F);
    }
    constexpr Vec2 size{2 * Ball::radius, 2 * Ball::radius};
    if (ball.flying()) {
        Canvas lit = canvas.blended(tama::Blend::additive);
        float strength = 1;
        for (const Vec2 at : ball.trail) {
            strength -= 1.0F / static_cast<float>(ball.trail.size() + 1);
            lit.sprite(game.images->glow, at,
                       {size * (0.8F + 1.1F * strength), light.faded(0.55F * strength)});
        }
    }
    draw_glow(canvas, game, ball.at, size * 3, light.faded(0.4F));
    canvas.sprite(game.images->ball, ball.at, {.size = size, .tint = tint});
}

} // namespace

Images Game::load_images(tama::Setup& setup) {
    return {setup.texture("background.png"), setup.texture("brick.png"),
            setup.texture("solid.png"),      setup.texture("paddle.png"),
            setup.texture("ball.png"),       setup.texture("capsules.png"),
            setup.texture("glow.png")};
}

void Game::draw(Canvas& canvas) const {
    const bool confused = has(Power::confuse);
    const Canvas turned =
        canvas.through({.center = field.center(), .flip_x = confused, .flip_y = confused});

    // The background stays still, so that shaking never bares an edge.
    Canvas still = turned;
    still.sprite(images->background, field.center(), {.size = field.size()});
    draw_hud(canvas);

    Canvas world = effects.shake.applied_to(turned);
    draw_bricks(world, *this);
    effects.debris.draw(world);
    for (const Capsule& capsule : capsules) draw_capsule(world, *this, capsule);
    draw_paddle(world, *this);
    if (lives > 0) {
        for (const Ball& ball : balls) draw_ball(world, *this, ball);
    }
    Canvas lit = world.blended(tama::Blend::additive);
    effects.sparks.draw(lit);
}

} // namespace breakout
