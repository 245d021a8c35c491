// The bot weighs a few dozen plans, each "go this way for a while, then stand", against the
// threats nearby as if those flew straight on. It takes the first step of the best.
#include "bot.hpp"

namespace danmaku {
namespace {

constexpr float horizon = 30; // ticks that it looks ahead
constexpr float sight = 170;  // units
constexpr float comfort = 9;  // the clearance below which a threat starts to count
constexpr float home_y = 405;
constexpr float misplaced = 4.5F;    // units, at worst
constexpr double overlooked = 0.006; // of all bullets

struct Threat {
    Vec2 from_ship;
    Vec2 velocity;
    float reach = 0;    ///< the distance at which it hits
    float nearness = 0; ///< its least clearance if the ship stood still
};

/// The threats that come nearest. Like a player, the bot cannot mind them all.
class Threats {
public:
    void notice(Vec2 from_ship, Vec2 velocity, float reach);
    std::span<const Threat> all() const { return {threats_.data(), count_}; }

private:
    std::array<Threat, 28> threats_{};
    std::size_t count_ = 0;
};

struct Approach {
    float squared_distance = 0;
    float ticks = 0;
};

/// The closest that something comes to the origin within `span` ticks.
Approach closest(Vec2 from, Vec2 velocity, float span) {
    const float when =
        tama::clamp(-dot(from, velocity) / (dot(velocity, velocity) + 1e-6F), 0, span);
    const Vec2 there = from + velocity * when;
    return {dot(there, there), when};
}

void Threats::notice(Vec2 from_ship, Vec2 velocity, float reach) {
    const float nearness = tama::sqrt(closest(from_ship, velocity, horizon).squared_distance);
    const Threat threat{from_ship, velocity, reach, nearness - reach};
    if (count_ == threats_.size() && threat.nearness >= threats_.back().nearness) return;
    count_ = tama::min(count_ + 1, threats_.size());
    std::size_t place = count_ - 1;
    for (; place > 0 && threats_[place - 1].nearness > threat.nearness; --place) {
        threats_[place] = threats_[place - 1];
    }
    threats_[place] = threat;
}

Threats look_around(const World& world, Skill skill) {
    const Vec2 ship = world.ship.at;
    const float core = world.rules->ship.hit_radius;
    Threats threats;
    world.bullets.each_within(ship, sight, [&](const tama::Bullet& bullet) {
        Vec2 seen = bullet.at;
        if (skill != Skill::perfect) {
            // The same mistake about one bullet from tick to tick, or it would average out.
            tama::Random mistake{bullet.id};
            if (mistake.chance(overlooked)) return;
            seen += mistake.point_in(Rect{}.grown(misplaced));
        }
        threats.notice(seen - ship, bullet.velocity, bullet.hit_radius + core);
    });
    for (const Enemy& enemy : world.enemies) {
        if (distance(enemy.at, ship) > sight) continue;
        threats.notice(enemy.at - ship, enemy.ahead(1) - enemy.at, enemy.kind->radius + 4);
    }
    if (world.boss) threats.notice(world.boss->at - ship, {}, world.boss->plan->radius + 20);
    return threats;
}

/// Where the bot would like to be if nothing were in the way.
Vec2 goal_of(const World& world) {
    const Vec2 ship = world.ship.at;
    if (world.boss) return {world.boss->at.x, home_y};

    Vec2 goal{field.w / 2, home_y};
    float least_effort = 1000;
    const auto consider = [&](Vec2 place, float effort) {
        if (effort >= least_effort) return;
        least_effort = effort;
        goal = place;
    };
    for (const Enemy& enemy : world.enemies) {
        if (!field.contains(enemy.at) || enemy.at.y > ship.y - 60) continue;
        const float flight = (ship.y - enemy.at.y) / tama::max(world.rules->gun.speed, 1);
        const float x = enemy.ahead(static_cast<int>(flight)).x;
        consider({x, home_y}, tama::abs(x - ship.x) + 90 - enemy.kind->radius * 3);
    }
    for (const Item& item : world.items) {
        if (item.drawn_in || item.at.y < 280) continue;
        consider(item.at, distance(item.at, ship) * (item.kind == Item::Kind::gem ? 1.2F : 0.4F));
    }
    return goal;
}

struct Plan {
    Vec2 direction{};
    bool slow = true;
    float ticks = 0; ///< of moving, before it stands
};

float worry(const Threat& threat, Approach approach, float start) {
    const float limit = threat.reach + comfort;
    if (approach.squared_distance >= limit * limit) return 0;
    const float clearance = tama::sqrt(approach.squared_distance) - threat.reach;
    const float tightness = 1 - tama::max(clearance, 0) / comfort;
    const float severity = 6 * tightness * tightness + (clearance < 0.7F ? 60.0F : 0);
    return severity * 10 / (4 + start + approach.ticks);
}

/// Gives up, with some cost above `to_beat`, as soon as the plan cannot be the best.
float cost_of(const Plan& plan, const World& world, const Threats& threats, Vec2 goal,
              float to_beat) {
    const auto& rules = world.rules->ship;
    const Vec2 velocity = plan.direction * (plan.slow ? rules.slow_speed : rules.speed);
    const Vec2 travel = velocity * plan.ticks;
    const Vec2 end = world.ship.at + travel;
    if (Ship::range.nearest(end) != end) return to_beat;

    // Walls and corners leave no way out.
    const float cornered = distance(end, field.grown(-36).nearest(end));
    float cost = 0.012F * tama::abs(end.x - goal.x) + 0.014F * tama::abs(end.y - goal.y) +
                 0.03F * cornered + 0.003F * plan.ticks + (plan.slow ? 0 : 0.04F);
    for (const Threat& threat : threats.all()) {
        if (cost >= to_beat) break;
        const Vec2 later = threat.from_ship + threat.velocity * plan.ticks - travel;
        const Approach moving = closest(threat.from_ship, threat.velocity - velocity, plan.ticks);
        const Approach standing = closest(later, threat.velocity, horizon - plan.ticks);
        cost += tama::max(worry(threat, moving, 0), worry(threat, standing, plan.ticks));
    }
    return cost;
}

bool can_be_tapped(const Plan& plan) {
    constexpr float tap_ticks = 6;
    return plan.slow && plan.ticks >= tap_ticks && plan.direction.x * plan.direction.y == 0;
}

Plan best_plan(const World& world, Skill skill) {
    constexpr float slant = 0.70710678F;
    constexpr std::array<Vec2, 8> directions{{{-1, 0},
                                              {1, 0},
                                              {0, 1},
                                              {0, -1},
                                              {-slant, slant},
                                              {slant, slant},
                                              {-slant, -slant},
                                              {slant, -slant}}};
    constexpr std::array<Plan, 7> paces{{{{}, true, 2},
                                         {{}, true, 6},
                                         {{}, true, 12},
                                         {{}, true, 24},
                                         {{}, false, 4},
                                         {{}, false, 10},
                                         {{}, false, 20}}};

    const bool carefree = static_cast<float>(world.ship.safe) > horizon;
    const Threats threats = carefree ? Threats{} : look_around(world, skill);
    const Vec2 goal = goal_of(world);
    Plan best;
    float least = cost_of(best, world, threats, goal, 1e9F);
    for (Plan plan : paces) {
        for (const Vec2 direction : directions) {
            plan.direction = direction;
            if (skill == Skill::tapping && !can_be_tapped(plan)) continue;
            if (const float cost = cost_of(plan, world, threats, goal, least); cost < least) {
                least = cost;
                best = plan;
            }
        }
    }
    return best;
}

} // namespace

void play_as_bot(const World& world, tama::Controller& controller, Skill skill) {
    const Plan plan = best_plan(world, skill);
    controller.steer(plan.direction);
    controller.hold(tama::Action::fire);

    // At rest, the wide shot suits a swarm and the narrow one a boss.
    const bool resting = plan.ticks == 0;
    if (resting ? world.boss.has_value() : plan.slow) controller.hold(tama::Action::slow);

    // Like a good player, it gets a bomb into the window after about half of its hits.
    if (world.ship.struck == 2 && controller.random.chance(0.5)) controller.tap(tama::Action::bomb);
}

} // namespace danmaku
