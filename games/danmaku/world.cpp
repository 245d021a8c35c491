#include "world.hpp"

#include <tama/inspector.hpp>
#include <tama/tick.hpp>

#include <algorithm>

namespace danmaku {
namespace {

constexpr std::size_t most_motes = 1500;

/// A craft's outer parts are for show, and for catching shots.
bool rams(const Ship& ship, Vec2 at, float radius) { return distance(ship.at, at) < radius * 0.7F; }

} // namespace

World::World(tama::Setup& setup, const Options& options)
    : rules(load_rules(setup)), campaign(load_campaign(setup, *rules, options)),
      stage_number(campaign->first_number), lives(rules->ship.lives), bombs(rules->ship.bombs),
      power(tama::min(campaign->power, rules->most_power())), saved(setup),
      bullets({.styles = rules->styles,
               .bounds = bullet_bounds,
               .limit = most_bullets,
               .reserve = 3000}),
      effects(setup) {
    for (int player = 0; player < options.players; ++player) {
        const auto aside = static_cast<float>(100 * player - 50 * (options.players - 1));
        ships.push_back({.player = player, .at = rules->ship.start + Vec2{aside, 0}});
    }
    lives += rules->ship.partner_lives * (options.players - 1);
    if (drill()) {
        lives = rules->ship.most_in_stock;
        bombs = 0;
    }
    bullets.rank = rules->rank(options.difficulty);
    enemies.reserve(64);
    items.reserve(most_motes + 256);
}

void World::update(Tick& tick) {
    if (lives > 0) update_ships(tick);
    shots.update(tick.random);
    update_enemies(tick);
    if (boss) update_boss(tick);
    bullets.aim_at(target().at);
    bullets.update(tick.random);
    if (!lasers.all().empty() && lasers.update()) tick.play(effects.sounds.laser);
    if (blast) update_blast();
    if (lives > 0) {
        for (Ship& ship : ships) touch_ship(tick, ship);
        update_items(tick);
    }
    effects.update();
}

const Ship& World::nearest_ship(Vec2 to) const {
    const bool second = ships.size() > 1 && distance(ships[1].at, to) < distance(ships[0].at, to);
    return ships[second ? 1 : 0];
}

void World::update_ships(Tick& tick) {
    for (Ship& ship : ships) {
        ship.steer(tick.players[ship.player], *rules);
        if (ship.shoot(shots, power, *rules)) tick.play(effects.sounds.shot);
        if (ship.safe > 0) --ship.safe;
    }
    for (const Ship& ship : ships) {
        const bool wanted = tick.players[ship.player].pressed(tama::Action::bomb);
        if (wanted && bombs > 0 && !blast) drop_bomb(tick, ship);
    }
    for (Ship& ship : ships) {
        if (ship.struck <= 0) continue;
        if (--ship.struck == 0) lose_life(tick, ship);
    }
}

void World::drop_bomb(Tick& tick, const Ship& ship) {
    --bombs;
    ++record.bombs_used;
    blast = Blast{ship.at};
    effects.bomb_dropped(tick, ship, struck());
    for (Ship& each : ships) {
        each.safe = tama::max(each.safe, rules->bomb.safe);
        each.struck = 0;
    }
}

void World::lose_life(Tick& tick, const Ship& ship) {
    --lives;
    ++record.lives_lost;
    effects.ship_lost(tick, ship);
    bullets.cancel([this](const tama::Bullet& bullet) { dissolve(bullet); });
    put_out_lasers();
    for (Ship& each : ships) each.struck = 0; // one volley does not cost two lives
    if (lives == 0) return;
    if (drill()) return retry_phase();

    for (Ship& each : ships) each.safe = rules->ship.safe_after_death;
    bombs = tama::max(bombs, rules->ship.bombs);
    const int lost = tama::min(power, rules->gun.lost_at_death);
    power -= lost;
    drop(tick, Item::Kind::power, lost / 2, {ship.at.x, tama::max(ship.at.y - 120, 60)});
}

void World::update_blast() {
    blast->radius += rules->bomb.growth;
    bullets.cancel_within(blast->at, blast->radius,
                          [this](const tama::Bullet& bullet) { leave_mote(bullet); });
    put_out_lasers();
    if (++blast->age >= rules->bomb.lasts) blast.reset();
}

int World::damage_to(Tick& tick, Vec2 at, float radius) {
    if (!field.contains(at)) return 0;
    const auto land = [&](const tama::Bullet& shot) { effects.shot_landed(tick, shot.at); };
    const int hits = shots.touch({.at = at, .radius = radius, .absorbs = true}, land).hits;
    earn(tick, std::int64_t{hits} * rules->score.hit);
    const bool blasted = blast && distance(blast->at, at) < blast->radius;
    return hits + (blasted ? rules->bomb.damage : 0);
}

void World::fire_lasers(Tick& tick, std::span<const LaserPlan> plans, const Gunner& gunner) {
    if (!blast && lasers.fire(plans, gunner, bullets)) tick.play(effects.sounds.warning);
}

void World::put_out_lasers() {
    for (const Laser& laser : lasers.all()) effects.laser_put_out(laser);
    lasers.clear();
}

void World::update_enemies(Tick& tick) {
    for (Enemy& enemy : enemies) {
        enemy.update(bullets, nearest_ship(enemy.at).at);
        const EnemyKind& kind = *enemy.kind;
        if (!kind.lasers.empty() && field.contains(enemy.at)) {
            fire_lasers(tick, kind.lasers, {enemy.at, enemy.age, enemy.spawn});
        }
        if (const int damage = damage_to(tick, enemy.at, kind.radius); damage > 0) {
            enemy.health -= damage;
            enemy.flash = flash_ticks;
        }
        if (enemy.health <= 0) {
            lasers.stop(enemy.spawn);
            earn(tick, kind.score);
            drop(tick, Item::Kind::gem, kind.gems, enemy.at);
            drop(tick, Item::Kind::power, kind.power, enemy.at);
            effects.enemy_destroyed(tick, enemy.at, kind.radius, stage().color);
        }
    }
    std::erase_if(enemies, [this](const Enemy& enemy) {
        const bool gone = enemy.health <= 0 || enemy.has_left();
        if (gone) bullets.stop(enemy.emitter);
        return gone;
    });
}

void World::touch_ship(Tick& tick, Ship& ship) {
    // An invulnerable ship does not graze, or a bomb would be a way to farm points.
    if (!ship.vulnerable()) return;
    const tama::Probe probe{ship.at, rules->ship.hit_radius, rules->ship.graze_radius, ship.moved};
    tama::Contact contact = bullets.touch(
        probe, {}, [&](const tama::Bullet& bullet) { effects.grazed(tick, ship.at, bullet.at); });
    if (!lasers.all().empty()) {
        const tama::Contact burnt = lasers.touch(probe);
        if (burnt.grazes > 0) effects.grazed(tick, ship.at, ship.at - Vec2{0, 1});
        contact = {contact.hits + burnt.hits, contact.grazes + burnt.grazes};
    }
    record.graze += contact.grazes;
    earn(tick, std::int64_t{contact.grazes} * rules->score.graze);

    const auto rammed = [&ship](const Enemy& enemy) {
        return rams(ship, enemy.at, enemy.kind->radius);
    };
    if (contact.hits > 0 || std::ranges::any_of(enemies, rammed) ||
        (boss && boss->fighting() && rams(ship, boss->at, boss->plan->radius))) {
        ship.struck = rules->ship.bomb_window;
        effects.ship_struck(tick, ship);
    }
}

void World::update_items(Tick& tick) {
    const bool lull = enemies.empty() && bullets.size() == 0;
    const float highest = tama::min(ships.front().at.y, ships.back().at.y);
    const bool sweep = highest < rules->items.line || blast || lull;
    std::size_t kept = 0;
    for (const Item& before : items) {
        Item& item = items[kept] = before; // first, as a copy would wait for each of the changes
        const Ship& ship = nearest_ship(item.at);
        if (item.update(ship, sweep, *rules)) {
            collect(tick, item, ship.at);
        } else if (!item.is_lost()) {
            ++kept;
        }
    }
    items.resize(kept);
}

void World::collect(Tick& tick, const Item& item, Vec2 at) {
    effects.item_taken(tick, item.kind == Item::Kind::mote ? 0.4F : 1);
    if (item.kind == Item::Kind::mote) {
        earn(tick, rules->score.cancelled);
    } else if (item.kind == Item::Kind::bomb) {
        bombs = tama::min(bombs + 1, rules->ship.most_in_stock);
        effects.rewarded(tick, "EXTRA BOMB", effects.sounds.power_up);
    } else if (item.kind == Item::Kind::power && power < rules->most_power()) {
        ++power;
        if (rules->gun_level(power) > rules->gun_level(power - 1)) {
            effects.rewarded(tick, power == rules->most_power() ? "FULL POWER" : "POWER UP",
                             effects.sounds.power_up);
        }
    } else {
        const std::int64_t points = item.prime ? gem_value() : gem_value() / 2;
        earn(tick, points);
        effects.gem_taken(at, points, item.prime);
    }
}

void World::earn(Tick& tick, std::int64_t points) {
    score += points;
    const std::vector<int>& steps = rules->score.extra_lives;
    while (lives > 0 && extra_lives_ < steps.size() && score >= steps[extra_lives_]) {
        ++extra_lives_;
        lives = tama::min(lives + 1, rules->ship.most_in_stock);
        effects.rewarded(tick, "EXTRA LIFE", effects.sounds.extra_life);
    }
}

void World::drop(Tick& tick, Item::Kind kind, int count, Vec2 at) {
    const float scatter = tama::min(0.6F * static_cast<float>(count), 4);
    for (int i = 0; i < count; ++i) {
        items.push_back({kind, at, tick.random.point_in({-scatter, -2.2F, 2 * scatter, 1.6F})});
    }
}

void World::dissolve(const tama::Bullet& bullet) {
    if (field.contains(bullet.at))
        effects.bullet_cancelled(bullet.at, rules->color_of(bullet.style));
}

void World::leave_mote(const tama::Bullet& bullet) {
    dissolve(bullet);
    if (drill()) return; // its score is the phase's points, and no more
    if (field.contains(bullet.at) && items.size() < most_motes) {
        items.push_back({Item::Kind::mote, bullet.at, {0, -0.8F}});
    }
}

void World::cancel_bullets() {
    bullets.cancel([this](const tama::Bullet& bullet) { leave_mote(bullet); });
    put_out_lasers();
}

void World::inspect(Inspector& out) const {
    out("lives", lives);
    out("bombs", bombs);
    out("stage", stage_number);
    out("graze", record.graze);
    out("bullets", bullets.size());
    out("ship", ships.front());
    out("power", power);
    out("lives_lost", record.lives_lost);
    out("bombs_used", record.bombs_used);
    out("clean_phases", record.clean_phases);
    out("bombing", blast.has_value());
    out("items", items.size());
    out("enemies", enemies);
    out("boss", boss);
    out("bullet_pool", bullets);
    out("shot_pool", shots);
    // Named only when they are there, so that replays without them keep their checksums.
    if (ships.size() > 1) out("partner", ships.back());
    if (!lasers.all().empty()) out("lasers", lasers.all());
}

} // namespace danmaku
