#include "stones/props.hpp"
#include "stones/stones.hpp"

namespace stones {

namespace {

using tama::Align;
using tama::Canvas;
using tama::Color;
using tama::Text;
using tama::Vec2;

constexpr Color accent = Game::info.accent;
constexpr float top_row = 30;
constexpr float bottom_row = 460;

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
            canvas.disc(at, 3.4F - 1.4F * along, tama::hex(0xfff1d0).faded(0.95F - 0.6F * along));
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

/// One mark for each bird of the round: hit, still flying or escaped. A bar spans those needed.
void draw_tally(Canvas& canvas, const Game& game) {
    const Attempt& attempt = game.attempt;
    const Color goal = attempt.hits >= attempt.round.needed ? tama::white : accent;
    if (canvas.in_terminal()) {
        const int flying = attempt.round.birds() - attempt.hits - attempt.escapes;
        canvas.text(Text{"HIT ", attempt.hits, "/", attempt.round.needed, "   BIRDS ", flying},
                    {field.x / 2, top_row}, {.color = goal, .align = Align::center});
        return;
    }
    constexpr float pitch = 30;
    const int birds = attempt.round.birds();
    const float left = field.x / 2 - pitch * static_cast<float>(birds) / 2;
    for (int bird = 0; bird < birds; ++bird) {
        Color color = bird < birds - attempt.escapes ? dim : tama::hex(0x34335c);
        if (bird < attempt.hits) color = goal;
        game.figures.emblem(canvas, {left + pitch * (static_cast<float>(bird) + 0.5F), top_row - 2},
                            color);
    }
    canvas.rect({left + 2, top_row + 11, pitch * static_cast<float>(attempt.round.needed) - 4, 2},
                goal);
}

void draw_wind(Canvas& canvas, double wind) {
    Text arrows;
    for (int arrow = 0; arrow < tama::min(tama::abs(wind) / 1.5 - 0.3, 4); ++arrow) {
        arrows.add(wind < 0 ? "◀" : "▶");
    }
    canvas.text(Text{"WIND ", arrows}, {20, top_row + 24}, {.size = 18, .color = accent});
}

void draw_panel(Canvas& canvas, const Game& game) {
    canvas.text(Text{"ROUND ", game.round}, {20, top_row}, {.size = 20});
    canvas.text(Text{tama::Padded{game.campaign ? game.attempt.points : game.score, 6}},
                {field.x - 20, top_row}, {.size = 20, .align = Align::right});
    draw_tally(canvas, game);

    const Aim aim = game.sling.aim;
    const tama::TextStyle label{.size = 15, .color = dim};
    canvas.text("STONES", {20, bottom_row}, label);
    for (int stone = 0; stone < game.attempt.stones_left; ++stone) {
        const Vec2 at{100 + 20 * static_cast<float>(stone), bottom_row};
        if (canvas.in_terminal()) {
            canvas.text("●", at);
        } else {
            game.figures.stone(canvas, at);
        }
    }
    canvas.text(Text{"ANGLE ", tama::Fixed{aim.angle, 0}}, {370, bottom_row}, label);
    canvas.text(Text{"POWER ", tama::Fixed{aim.power() * 100, 0}}, {480, bottom_row}, label);
    if (game.campaign) {
        const Stage& stage = game.stage();
        const bool on_par = game.attempt.throws <= stage.par;
        canvas.text(Text{"THROWS ", game.attempt.throws, "  PAR ", stage.par},
                    {field.x - 20, bottom_row},
                    {.size = 15, .color = on_par ? tama::yellow : dim, .align = Align::right});
        if (stage.wind.blows()) draw_wind(canvas, game.wind());
        return;
    }
    canvas.text("TRIES", {660, bottom_row}, label);
    for (int tried = 0; tried < failures_allowed; ++tried) {
        const bool left = tried < failures_allowed - game.failures;
        canvas.text(left ? "♥" : "·", {730 + 20 * static_cast<float>(tried), bottom_row},
                    {.size = 24, .color = left ? tama::red : dim});
    }
}

/// A round's name and hint stay until the first throw, or for six seconds.
void draw_briefing(Canvas& canvas, const Game& game) {
    const auto ticks = static_cast<float>(game.phase_ticks);
    const float opacity = tama::min(tama::min(ticks / 8, (360 - ticks) / 16), 1);
    if (opacity <= 0 || game.attempt.throws > 0) return;
    const auto line = [&](std::string_view words, float y, float size, Color color) {
        canvas.text(words, {field.x / 2, y},
                    {.size = size,
                     .color = color.faded(opacity),
                     .align = Align::center,
                     .outline = Game::info.look.ink,
                     .outline_width = 1.5F});
    };
    line(game.stage().name, 78, 30, accent);
    line(game.stage().hint, 110, 19, tama::white);
    if (game.round == 1) line(how_to_throw(canvas.host()), 138, 17, tama::white);
}

void draw_banner(Canvas& canvas, const Game& game) {
    const auto ticks = static_cast<float>(game.phase_ticks);
    const float opacity = tama::min(tama::min(ticks / 8, (verdict_ticks - ticks) / 16), 1);
    if (opacity <= 0) return;
    const auto show = [&](std::string_view headline, Color color, std::string_view detail) {
        canvas.text(headline, {field.x / 2, 110},
                    {.size = 40,
                     .color = color.faded(opacity),
                     .align = Align::center,
                     .weight = tama::Weight::bold});
        canvas.text(detail, {field.x / 2, 150},
                    {.size = 18, .color = tama::white.faded(opacity), .align = Align::center});
    };

    const Attempt& attempt = game.attempt;
    const int birds = attempt.round.birds();
    if (game.phase == Phase::hunting) {
        show(Text{"ROUND ", game.round}, accent,
             birds == 1 ? Text{"Hit the bird"}
                        : Text{"Hit ", attempt.round.needed, " of ", birds, " birds"});
    } else if (game.phase == Phase::passed) {
        show(attempt.hits == birds && birds > 1 ? "WHOLE FLOCK" : "ROUND WON", tama::green,
             attempt.bonus > 0 ? Text{"Bonus +", attempt.bonus} : Text{});
    } else {
        show(attempt.stones_left == 0 ? "OUT OF STONES" : "FLOWN AWAY", tama::red,
             Text{"Hit ", attempt.hits, ", needed ", attempt.round.needed});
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
        canvas.text(Text{tama::Fixed{metres, 0}, " m"}, {x, bottom_row},
                    {.size = 14, .color = dim, .align = Align::center});
    }
}

} // namespace

Text how_to_throw(const tama::Host& host) {
    if (host.touch) return Text{"Drag anywhere to aim, and let go"};
    using enum tama::Action;
    return Text{host.key_label(up),    "/",
                host.key_label(down),  ": angle  ",
                host.key_label(left),  "/",
                host.key_label(right), ": power  ",
                host.key_label(fire),  ": throw, or drag and let go"};
}

void Game::draw_world(Canvas& canvas) const {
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

    Canvas shaken = effects.shaken(canvas);
    for (const auto& [id, seen] : scene.outputs()) {
        figures.actor(shaken, view, id, seen);
        draw_arrow(canvas, *this, seen);
    }
    effects.draw(shaken);
}

void Game::draw(Canvas& canvas) const {
    if (phase == Phase::map) return draw_map(canvas);
    draw_world(canvas);
    if (phase == Phase::free_scene) return draw_ruler(canvas, view);
    if (sling.drag) draw_drag(canvas, *sling.drag);
    draw_panel(canvas, *this);
    if (endless) return draw_banner(canvas, *this);
    if (canvas.host().overlay != tama::Overlay::none) return;
    judged() ? draw_card(canvas) : draw_briefing(canvas, *this);
}

} // namespace stones
