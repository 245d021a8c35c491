#include "drawing.hpp"

namespace danmaku {
namespace {

using tama::Align;
using tama::Text;

void draw_item(Canvas& canvas, const Item& item) {
    const Vec2 at = canvas.between(item.at - item.moved, item.at);
    const tama::Color color = palette::item.faded(item.drawn_in ? 0.55F : 0.9F);
    switch (item.kind) {
    case Item::Kind::gem: return canvas.rect_outline(square_at(at, 8), color, 1.5F, 45);
    case Item::Kind::power:
        canvas.rect(Rect::around(at, {11, 3}), color);
        return canvas.rect(Rect::around(at, {3, 11}), color);
    case Item::Kind::bomb: canvas.ring(at, 11, color, 2); return canvas.disc(at, 6, color);
    case Item::Kind::mote: return canvas.rect(square_at(at, 3), color.faded(0.7F), 45);
    }
}

/// In a terminal a dot could only differ from a bullet by its colour, so an item is a character.
/// That fills a cell, and makes way for what must be seen.
void draw_item_sign(Canvas& canvas, const Item& item, const World& world) {
    constexpr std::array<std::string_view, 4> signs{"◆", "+", "B", ""};
    const float reach = canvas.terminal_cell().y;
    bool crowded = false;
    world.bullets.each_within(item.at, reach,
                              [&](const tama::Bullet& /*near*/) { crowded = true; });
    for (const Ship& ship : world.ships) crowded = crowded || distance(ship.at, item.at) < reach;
    if (crowded || !field.contains(item.at)) return;
    canvas.text(signs[static_cast<std::size_t>(item.kind)], item.at,
                {.color = palette::item, .align = Align::center});
}

/// How far the scenery is dimmed: round a boss, and more at a hit, a death or a bomb.
float gloom_of(const World& world, const tama::Host& host) {
    float gloom = 0;
    if (const std::optional<Boss>& boss = world.boss) {
        gloom = 0.25F;
        if (boss->state == Boss::State::readying && boss->came_from.y < 0) {
            gloom *= progress(boss->ticks, Boss::ready_ticks);
        } else if (boss->state > Boss::State::fighting) {
            gloom *= 1 - progress(boss->ticks, Boss::exit_ticks);
        }
    }
    const Flare& death = world.effects.death;
    float shock = world.struck() ? 1 : progress(death.born + death.ticks - world.effects.clock, 50);
    if (world.blast)
        shock = tama::max(shock, progress(world.rules->bomb.lasts - world.blast->age, 50));
    return tama::lerp(gloom, 0.8F, host.flash(shock));
}

/// A bomb lifts the eye, so the scenery swells and settles.
Canvas swollen_by_bomb(const Canvas& canvas, const World& world) {
    if (!world.blast || !canvas.host().screen_shake) return canvas;
    const float spent = progress(world.blast->age, world.rules->bomb.lasts);
    const float scale =
        1 + 0.2F * tama::sin_degrees(180 * tama::ease_out(spent, tama::Curve::cubic));
    return canvas.placed(world.blast->at * (1 - scale), 0, scale);
}

Vec2 shown_place(const Canvas& canvas, const Ship& ship) {
    return canvas.between(ship.at - ship.moved, ship.at);
}

void draw_ship_body(Canvas& canvas, Vec2 at, float age, float opacity, int player) {
    // The second ship differs in shape as well as in colour.
    const bool first = player == 0;
    const tama::Color hull = (first ? palette::hull : palette::gold).faded(opacity);
    canvas.rect(square_at(at, Ship::size), hull, tama::wrap(first ? age : -age, 360.0F));
    for (const float side : {-16.0F, 16.0F}) {
        const Vec2 pod = at + Vec2{side, 0};
        if (first) {
            canvas.disc(pod, 4.5F, palette::pod.faded(opacity));
        } else {
            canvas.rect(Rect::around(pod, {4, 14}), hull);
        }
    }
}

void draw_ship(Canvas& canvas, const Ship& ship, const Rules& rules) {
    const Vec2 at = shown_place(canvas, ship);
    const float age = shown_age(canvas, ship.age);
    canvas.glow(at, 40, palette::blast.faded(0.22F));
    for (const float side : {-16.0F, 16.0F}) {
        const Vec2 pod = at + Vec2{side, 0};
        const Vec2 end = pod + Vec2{0, 22 + 3 * tama::sin_degrees(age * 40)} - ship.moved * 2;
        light_on(canvas).fill({pod - Vec2{3, 0}, pod + Vec2{3, 0}, end},
                              palette::blast.faded(0.35F));
    }
    if (ship.safe > 0) {
        const float left = progress(ship.safe, rules.ship.safe_after_death);
        canvas.ring(at, 14 + 26 * left, palette::blast.faded(0.8F), 2);
    }
    if (ship.slow) {
        canvas.ornament().ring(at, rules.ship.graze_radius + 6, palette::hull.faded(0.16F));
    }
    draw_ship_body(canvas, at, age, ship.safe > 0 ? 0.6F : 1, ship.player);
}

/// Among a terminal's dots, two dim lines lead the eye to the ship.
void draw_sights(Canvas& canvas, const Ship& ship) {
    if (!canvas.in_terminal()) return;
    const float dot = canvas.terminal_cell().x;
    for (const Vec2 size : {Vec2{130, dot}, Vec2{dot, 130}})
        canvas.rect(Rect::around(ship.at, size), tama::hex(0x000087));
}

/// These lie over the bullets, as they are what a player watches in a crowd.
void draw_ship_marks(Canvas& canvas, const Ship& ship, const Rules& rules) {
    const Vec2 at = shown_place(canvas, ship);
    if (ship.slow || ship.drag) canvas.disc(at, 4, palette::core);
    if (ship.struck > 0) {
        const float left = progress(ship.struck, rules.ship.bomb_window);
        canvas.ring(at, 10 + 70 * left, palette::core, 4);
        canvas.ornament().ring(at, 10 + 190 * left, palette::core.faded(0.5F), 2);
    }
}

void draw_notice(Canvas& canvas, const Notice& notice, float y) {
    if (notice.age >= Notice::ticks) return;
    tama::TextStyle style{.size = 20,
                          .color =
                              notice.color.faded(fade_in_out(notice.age + 1, Notice::ticks, 12)),
                          .align = Align::center,
                          .weight = tama::Weight::bold,
                          .outline = palette::night,
                          .outline_width = 3};
    canvas.text(notice.words, {field.w / 2, y}, style);
    style.size = 24;
    if (notice.points > 0) canvas.text(Text{"+", notice.points}, {field.w / 2, y + 26}, style);
}

/// A user's pattern that breaks during play just stops, so this says why.
void draw_fault(Canvas& canvas, std::string_view fault) {
    fault.remove_prefix(fault.rfind('/', fault.find(": ")) + 1);
    canvas.text(fault, {8, 466}, fitted(canvas, fault, 384, {.size = 13, .color = palette::core}));
}

std::span<const Ship> ships_in_play(const World& world) {
    return std::span{world.ships}.first(world.lives > 0 ? world.ships.size() : 0);
}

} // namespace

void draw_world(Canvas& canvas, const World& world, bool stopped) {
    const Stage& stage = world.stage();
    const Rules& rules = *world.rules;
    Canvas lively = world.effects.shake.applied_to(canvas);
    Canvas shaken = stopped ? lively.still() : lively;
    const Ship& first = world.ships.front();

    Canvas scenery = swollen_by_bomb(shaken, world);
    draw_backdrop(scenery, stage, shown_age(shaken, first.age), shown_place(shaken, first).x);
    canvas.ornament().rect(field, palette::night.faded(gloom_of(world, canvas.host())));
    for (const float x : {field.x, field.right() - 10}) {
        canvas.ornament().rect({x, rules.items.line, 10, 2}, palette::item.faded(0.5F));
    }
    if (world.blast) draw_blast(shaken, *world.blast, rules);
    world.shots.draw(shaken.blended(tama::Blend::additive));
    for (const Ship& ship : ships_in_play(world)) draw_sights(canvas, ship);
    for (const Enemy& enemy : world.enemies) {
        const Vec2 course = enemy.ahead(3) - enemy.at;
        draw_craft(shaken,
                   {.shape = enemy.kind->shape,
                    .at = shaken.between(enemy.age > 0 ? enemy.ahead(-1) : enemy.at, enemy.at),
                    .radius = enemy.kind->radius,
                    .heading = course == Vec2{} ? 180 : course.heading(),
                    .age = shown_age(shaken, enemy.age),
                    .color = stage.color,
                    .flash = canvas.host().flash(progress(enemy.flash, 9))});
    }
    if (world.boss) draw_boss(shaken, *world.boss, stage.color);
    draw_effects(lively, world.effects);
    // On a coarse display, debris would be taken for bullets.
    world.effects.particles.draw(world.bullets.size() > 0 ? lively.ornament() : lively);
    for (const Item& item : world.items)
        canvas.in_terminal() ? draw_item_sign(canvas, item, world) : draw_item(shaken, item);
    world.effects.popups.draw(canvas.ornament(), field);
    draw_notice(canvas, world.effects.verdict, 290);
    draw_notice(canvas, world.effects.reward, 70);
}

void draw_ships_and_fire(Canvas& canvas, const World& world, bool stopped) {
    const Rules& rules = *world.rules;
    Canvas shaken = world.effects.shake.applied_to(stopped ? canvas.still() : canvas);
    const auto ships = ships_in_play(world);
    draw_lasers(shaken, world.lasers);
    for (const Ship& ship : ships) draw_ship(shaken, ship, rules);
    draw_bullets(shaken, world.bullets, rules);
    for (const Ship& ship : ships) draw_ship_marks(shaken, ship, rules);
    if (const auto faults = world.bullets.faults(); !faults.empty())
        draw_fault(canvas, faults.back());
    if (world.boss) draw_boss_status(canvas, *world.boss, world.stage().color);
}

} // namespace danmaku
