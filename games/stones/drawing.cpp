#include "props.hpp"
#include "stones.hpp"

namespace stones {

namespace {

using tama::Align;
using tama::Canvas;
using tama::Color;
using tama::Text;
using tama::Vec2;

/// Dots a tenth of a second apart, so that the player can read off how far to lead a bird.
/// They come from the same signal function that the real stone will follow.
void draw_guide(Canvas& canvas, const Game& game) {
    constexpr int spacing = 6;
    const auto ticks = static_cast<int>(tama::ticks_in(game.attempt.round.guide));
    const Body launch = game.sling.aim.launch();
    Actor rehearsal =
        game.campaign ? wild_stone(launch, game.stage().obstacles) : stone(launch, Bounds::none);
    for (int tick = 0; tick <= ticks; ++tick) {
        const Seen seen = rehearsal.step({.wind = game.wind(tick)});
        if (seen.kill) break;
        const Vec2 at = game.view.place(seen.body.position);
        if (tick == 0 || tick % spacing != 0) continue;
        const float along = static_cast<float>(tick) / static_cast<float>(ticks);
        if (is_coarse(canvas)) {
            draw_dot(canvas, at, tama::hex(along < 0.6F ? 0x87ffaf : 0x5faf87));
        } else {
            const float radius = 3.6F - 1.2F * along;
            canvas.ornament().disc(at, radius + 1.4F,
                                   Game::info.look.ink.faded(0.5F)); // for a pale sky
            canvas.disc(at, radius, tama::hex(0xfff1d0).faded(1 - 0.35F * along));
        }
    }
}

void draw_drag(Canvas& canvas, const Drag& drag) {
    const Color color = tama::white.faded(drag.taut ? 0.5F : 0.25F);
    canvas.ring(drag.from, 12, color, 1.5F);
    canvas.line(drag.from, drag.to, color, 1.5F);
    canvas.disc(drag.to, 4, color);
}

/// Arrows at the field's edge for a stone above it and for a bird that is about to arrive.
void draw_arrow(Canvas& canvas, const Game& game, const Seen& seen) {
    const Vec2 at = game.view.place(canvas, seen.body);
    const Vec2 tip = canvas.bounds().grown(-6).nearest(at);
    const auto seconds_away = (tip.x - at.x) / (seen.body.velocity.x * game.view.scale);
    const bool arriving = is_quarry(seen) && tama::abs(tip.x - at.x) > 30 &&
                          seen.body.velocity.x != 0 && seconds_away > 0 && seconds_away < 1.5;
    if (!arriving && !(seen.kind == Kind::stone && at.y < 0)) return;

    const Color color = arriving ? plumage(seen.species).body : tama::white;
    if (is_coarse(canvas)) return draw_dot(canvas, tip, color);
    const float inward = (tip - at).heading();
    for (const float side : {-40.0F, 40.0F}) {
        canvas.line(tip, tip + tama::toward(inward + side, 10), color.faded(0.7F), 2);
    }
}

/// Metres along the ground, at a round spacing.
void draw_ruler(Canvas& canvas, const View& view) {
    double spacing = 5;
    for (int step = 0; spacing * view.scale < 110; ++step) spacing *= step % 3 == 2 ? 2.5 : 2;
    const double first = tama::floor(view.left / spacing) + 1;
    for (int mark = 0; mark < 8; ++mark) {
        const double metres = (first + mark) * spacing;
        const float x = view.place({metres, 0}).x;
        canvas.rect({x - 1, ground_line, 2, 16}, dim);
        canvas.text(Text{tama::Fixed{metres, 0}, " m"}, {x, ground_line + 30},
                    {.size = 14, .color = dim, .align = Align::center});
    }
}

} // namespace

void Game::draw_land(Canvas& canvas) const {
    const bool loaded = phase == Phase::hunting && attempt.stones_left > 0;
    const int land = campaign ? land_of(round) : 0;

    scenery.draw_behind(canvas, land);
    if (campaign) {
        if (stage().wind.blows())
            draw_windsock(canvas, static_cast<float>(wind()), scenery.seconds());
        for (const Obstacle& obstacle : stage().obstacles) {
            draw_obstacle(canvas, obstacle,
                          scenery.sway(static_cast<float>(obstacle.center.x) * 30) / 3);
        }
    }
    if (loaded) draw_guide(canvas, *this);
    if (phase != Phase::free_scene) figures.sling(canvas, sling.aim, loaded, effects.twang());
    scenery.draw_ground(canvas, land);
}

void Game::draw_actors(Canvas& canvas) const {
    Canvas shaken = effects.shaken(canvas);
    for (const auto& [id, seen] : scene.outputs()) {
        figures.actor(shaken, view, id, seen);
        draw_arrow(canvas, *this, seen);
    }
    effects.draw(shaken);
}

void Game::draw(Canvas& canvas) const {
    if (phase == Phase::map) return draw_map(canvas);
    draw_land(canvas);
    phase == Phase::free_scene ? draw_ruler(canvas, view) : draw_panel(canvas);
    draw_actors(canvas);
    if (sling.drag) draw_drag(canvas, *sling.drag);
    if (phase != Phase::free_scene && canvas.host().overlay == tama::Overlay::none)
        draw_messages(canvas);
}

} // namespace stones
