// The picture for a terminal. A brick is about four dots by three there, so flat colours read
// better than the images do, and change fewer cells from frame to frame.
#include "breakout.hpp"
#include "coloring.hpp"

namespace breakout {
namespace {

/// With no room for gaps, every other brick is darker.
void draw_chequered_bricks(tama::Canvas& canvas, const Wall& wall) {
    const Level& level = wall.level();
    for (int cell = 0; cell < level.cells(); ++cell) {
        if (!wall.has_brick(cell)) continue;
        const bool odd = (cell / level.grid.columns + cell % level.grid.columns) % 2 != 0;
        const float darkness = wall.is_solid(cell) ? 0.58F : odd ? 0.22F : 0;
        canvas.rect(level.box(cell), tama::mix(tint_of(level.code(cell)), tama::black, darkness));
    }
}

void draw_lettered_capsule(tama::Canvas& canvas, const Capsule& capsule) {
    // It falls by whole rows, to keep its letters and their ground together.
    const Vec2 cell = canvas.terminal_cell();
    const Vec2 at{(tama::floor(capsule.at.x / cell.x) + 0.5F) * cell.x,
                  (tama::floor(capsule.at.y / cell.y) + 0.5F) * cell.y};
    const PowerLook& look = looks[capsule.power];
    canvas.rect(Rect::around(at, {tama::max(Capsule::size.x - cell.x, 3 * cell.x), cell.y}),
                tama::mix(look.color, tama::black, 0.4F));
    canvas.text(look.sign, at, {.align = tama::Align::center, .weight = tama::Weight::bold});
}

} // namespace

void Game::draw_blocks(tama::Canvas& canvas) const {
    if (wall.level().mosaic) {
        draw_mosaic(canvas);
    } else {
        draw_chequered_bricks(canvas, wall);
    }
    effects.debris.draw(canvas);
    for (const Capsule& capsule : capsules) draw_lettered_capsule(canvas, capsule);

    const Rect box = paddle.box();
    canvas.rect(box, tama::orange);
    canvas.rect(Rect::around(box.center(), {box.w * 0.75F, box.h}),
                paddle_coloring(ticks_left).light);

    if (lives == 0) return;
    const auto [tint, light] = ball_coloring(ticks_left);
    for (const Ball& ball : balls) {
        for (const std::size_t age : {5, 2}) {
            if (!ball.flying() || age >= ball.trail.size()) continue;
            canvas.disc(ball.trail[age], 5, light.faded(age == 2 ? 0.5F : 0.25F));
        }
        // On a small terminal, rounding off its four dots would only dim them.
        if (canvas.terminal_cell().x > Ball::radius * 0.8F) {
            canvas.rect(Rect::around(ball.at, Vec2{2, 2} * Ball::radius), tint);
        } else {
            canvas.disc(ball.at, Ball::radius, tint);
        }
    }
}

} // namespace breakout
