#include "foxtrot.hpp"

namespace foxtrot {
namespace {

// In pixels and ticks: a jump clears three tiles up and four across, and a mushroom seven up.
constexpr float run_speed = 1.75F;
constexpr float gravity = 0.22F;
constexpr float jump_speed = 5;
constexpr float spring_speed = 7.6F;
constexpr float top_fall_speed = 6;
constexpr int grace_ticks = 6;
constexpr tama::Solids solids{.walls = {ground}, .platforms = {plank}};

/// A fox's body, standing in a cell.
Rect standing_in(Rect cell) { return {cell.x + 3, cell.y + 2, 10, 14}; }

/// Spikes and mushrooms fill only the lower half of their tiles.
bool touches_low(const tama::Tiles& tiles, Rect body, Tile kind) {
    for (const Vec2i cell : tiles.cells(body)) {
        const Rect box = tiles.box(cell);
        if (tiles.at(cell) == kind && overlaps(body, Rect{box.x + 2, box.y + 9, 12, 7}))
            return true;
    }
    return false;
}

/// The middle of the last cell that a beetle can walk to, up to three away.
Vec2 end_of_walk(const tama::Tiles& tiles, Vec2i cell, int step) {
    for (int steps = 0; steps < 3; ++steps, cell.x += step) {
        const Vec2i next = cell + Vec2i{step, 0};
        if (tiles.at(next) != air || tiles.at(next + Vec2i{0, 1}) == air) break;
    }
    return tiles.box(cell).center();
}

} // namespace

Fox::Leap Fox::move(const tama::Tiles& tiles, float run, bool jumps) {
    if (dazed()) run = 0;
    if (run != 0) faces_left = run < 0;
    velocity.x += tama::clamp(run * run_speed - velocity.x, -0.25F, 0.25F);
    velocity.y = tama::min(velocity.y + gravity, top_fall_speed);
    eager = jumps ? grace_ticks : tama::max(eager - 1, 0);
    blinking = tama::max(blinking - 1, 0);

    Leap leap = eager > 0 && footing > 0 ? Leap::jumped : Leap::none;
    if (velocity.y > 0 && touches_low(tiles, body, mushroom)) leap = Leap::sprang;
    if (leap != Leap::none) {
        velocity.y = leap == Leap::sprang ? -spring_speed : -jump_speed;
        eager = footing = 0;
    }

    const bool stands = tiles.slide(body, velocity, solids).down;
    body.x = tama::clamp(body.x, 0, tiles.bounds().w - body.w);
    footing = stands ? grace_ticks : tama::max(footing - 1, 0);

    const Vec2i cell = tiles.cell_at(body.center());
    if (stands && tiles.at(cell) == air && tiles.at(cell + Vec2i{0, 1}) == ground) {
        safe = standing_in(tiles.box(cell));
    }
    return leap;
}

bool Fox::in_trouble(const tama::Tiles& tiles) const {
    return body.y > tiles.bounds().h || (blinking == 0 && touches_low(tiles, body, spikes));
}

void Fox::inspect(tama::Inspector& out) const {
    out("body", body);
    out("velocity", velocity);
}

Rect Foe::body(int tick) const {
    const float length = tama::max(distance(from, to), 1);
    const float flown = tama::wrap(static_cast<float>(tick) * 0.5F + from.x, 2 * length);
    return Rect::around(tama::lerp(to, from, tama::abs(flown / length - 1)) + Vec2{0, 3}, {12, 10});
}

Level::Level(const tama::Grid& map) : tiles{map, 16} {
    for (const Vec2i cell : tiles.cells()) {
        const Rect box = tiles.box(cell);
        switch (tiles.at(cell)) {
        case start: foxes.assign(1, Fox{standing_in(box)}); break;
        case beetle:
            foes.push_back({beetle, end_of_walk(tiles, cell, -1), end_of_walk(tiles, cell, 1)});
            break;
        case bee: foes.push_back({bee, box.center(), box.center() + Vec2{0, 48}}); break;
        default: continue;
        }
        tiles.set(cell, air);
    }
}

void Level::update(tama::Tick& tick, tama::Scenes<Shared>& scenes) {
    Shared& shared = scenes.shared;
    ++age;
    if (tick.players[1].pressed(jump)) shared.players = 2;
    if (std::ssize(foxes) < shared.players)
        foxes.push_back(Fox{.body = foxes[0].safe, .velocity = {-3, -3}});

    for (std::size_t player = 0; player < foxes.size(); ++player) {
        const tama::Input& input = tick.players[player];
        const Fox::Leap leap = foxes[player].move(tiles, input.axes().x, input.pressed(jump));
        if (leap == Fox::Leap::jumped) tick.play(shared.hop);
        if (leap == Fox::Leap::sprang) tick.play(shared.boing);
        meet_things(foxes[player], tick, shared);
    }
    follow_foxes();
    particles.update();
    shake.update();

    if (shared.lives <= 0) {
        shared.over = true;
    } else if (won) {
        const int bonus = tama::max(90 - age / tama::ticks_per_second, 0) * 10;
        shared.score += bonus;
        tick.play(shared.fanfare);
        scenes.push(Cleared{.bonus = bonus});
    }
}

void Level::meet_things(Fox& fox, tama::Tick& tick, Shared& shared) {
    for (const Vec2i cell : tiles.cells(fox.body)) {
        if (tiles.at(cell) == flag) won = true;
        if (tiles.at(cell) != coin) continue;
        tiles.set(cell, air);
        shared.score += 50;
        particles.emit(tiles.box(cell).center(), {.color = tama::yellow, .size = 2, .speed = 1});
        tick.play(shared.chime);
    }

    bool hurt = fox.in_trouble(tiles);
    std::erase_if(foes, [&](const Foe& foe) {
        const Rect body = foe.body(age);
        if (!overlaps(fox.body, body)) return false;
        if (!fox.lands_on(body)) {
            hurt = hurt || fox.blinking == 0;
            return false;
        }
        fox.velocity.y = -jump_speed * 0.8F;
        shared.score += 100;
        particles.emit(body.center(), {.speed = 1.5F});
        tick.play(shared.stomp);
        return true;
    });
    if (!hurt) return;

    shared.lives = tama::max(shared.lives - 1, 0);
    particles.emit(fox.body.center(), {.count = 24, .color = tama::red, .speed = 2});
    shake.start(8);
    tick.play(shared.ouch);
    fox = Fox{.body = fox.safe, .blinking = 135};
}

void Level::follow_foxes() {
    const bool first_leads = foxes.front().body.x > foxes.back().body.x;
    const Fox& ahead = first_leads ? foxes.front() : foxes.back();
    Fox& behind = first_leads ? foxes.back() : foxes.front();
    if (ahead.body.x - behind.body.x > view.x - 48) { // about to leave the screen: it catches up
        behind = Fox{.body = ahead.safe, .blinking = 90};
    }
    const float middle = (ahead.body.center().x + behind.body.center().x) / 2;
    const float goal = tama::clamp(middle, view.x / 2, tiles.bounds().w - view.x / 2);
    camera_x = age == 1 ? goal : tama::lerp(camera_x, goal, 0.12F);
}

void Level::inspect(tama::Inspector& out) const {
    out("foxes", foxes);
    out("foes", foes.size());
    out("tiles", tiles);
}

} // namespace foxtrot
