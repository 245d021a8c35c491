// Everything on the field, and the rules by which it meets. The scenes share one world.
#pragma once

#include "boss.hpp"
#include "campaign.hpp"
#include "effects.hpp"
#include "enemy.hpp"
#include "items.hpp"
#include "lasers.hpp"
#include "progress.hpp"
#include "ship.hpp"

namespace danmaku {

/// What the player has done so far.
struct Record {
    int graze = 0;
    int lives_lost = 0;
    int bombs_used = 0;
    int phases = 0;
    int clean_phases = 0;

    /// What has been added since `before`.
    Record since(const Record& before) const {
        return {graze - before.graze, lives_lost - before.lives_lost,
                bombs_used - before.bombs_used, phases - before.phases,
                clean_phases - before.clean_phases};
    }
};

/// A bomb's growing circle.
struct Blast {
    Vec2 at{};
    int age = 0;
    float radius = 0;
};

class World {
public:
    World(tama::Setup& setup, const Options& options);

    tama::Handle<Rules> rules;
    tama::Handle<Campaign> campaign;
    std::size_t stage_index = 0;
    int stage_number = 1; ///< as shown; in endless mode, the wave

    std::int64_t score = 0;
    int lives = 0;
    int bombs = 0;
    int power = 0;
    Record record;

    tama::Saved<Progress> saved;

    std::vector<Ship> ships; ///< one for each player
    std::optional<Blast> blast;
    tama::Bullets shots = shot_pool();
    tama::Bullets bullets;
    Lasers lasers;
    std::vector<Enemy> enemies;
    std::optional<Boss> boss;
    std::vector<Item> items;
    Effects effects;

    const Stage& stage() const { return campaign->stages[stage_index]; }
    bool endless() const { return campaign->mode == Campaign::Mode::endless; }
    bool drill() const { return campaign->mode == Campaign::Mode::drill; }

    /// Whether a ship has been hit, and a bomb could still save it.
    bool struck() const { return ships.front().struck > 0 || ships.back().struck > 0; }

    /// The ship that enemies aim at. Two take turns.
    const Ship& target() const {
        return ships.front().age / ticks_in(4) % 2 == 0 ? ships.front() : ships.back();
    }

    /// The player's record in a phase of this stage, or null if this run keeps none.
    const PhaseRecord* record_of(const Phase& phase) const;

    /// What a gem is worth at best. Grazing raises it.
    std::int64_t gem_value() const {
        return rules->score.gem + std::int64_t{record.graze} * rules->score.gem_per_graze;
    }

    void update(Tick& tick);

    /// Adds to the score, which may earn a life.
    void earn(Tick& tick, std::int64_t points);

    /// Turns every enemy bullet into points, and puts out the lasers.
    void cancel_bullets();

    void inspect(Inspector& out) const;

private:
    static constexpr int flash_ticks = 6; ///< for which a craft glows from a hit

    // world.cpp
    void update_ships(Tick& tick);
    void update_blast();
    void update_enemies(Tick& tick);
    void update_items(Tick& tick);
    void touch_ship(Tick& tick, Ship& ship);

    const Ship& nearest_ship(Vec2 to) const;
    void fire_lasers(Tick& tick, std::span<const LaserPlan> plans, const Gunner& gunner);
    void put_out_lasers();
    void drop_bomb(Tick& tick, const Ship& ship);
    int damage_to(Tick& tick, Vec2 at, float radius);
    void lose_life(Tick& tick, const Ship& ship);
    void collect(Tick& tick, const Item& item, Vec2 at);
    void drop(Tick& tick, Item::Kind kind, int count, Vec2 at);
    void dissolve(const tama::Bullet& bullet);
    void leave_mote(const tama::Bullet& bullet);

    // boss_fight.cpp
    void update_boss(Tick& tick);
    void begin_phase(Tick& tick);
    void retry_phase();
    void end_phase(Tick& tick, Boss::Event ending);
    PhaseRecord* record_to_keep();

    std::size_t extra_lives_ = 0;
    std::int64_t score_before_phase_ = 0;
};

} // namespace danmaku
