#include "scene.hpp"

namespace stones {

namespace {

using Member = tama::signal::Member<Seen>;

/// A little too large, as a crowd works in floats.
tama::Disc reach_of(const Seen& seen) {
    const tama::Vec2 at = seen.body.position.as<float>();
    return {at, static_cast<float>(touch_distance * 0.51 + seen.body.position.length() * 1e-6)};
}

void come_and_go(const Orders& orders, const Cast& cast,
                 tama::signal::Population<Actor>& population) {
    for (const auto& [id, seen] : cast) {
        const bool startled = orders.round_over && is_quarry(seen);
        if (seen.kill || startled) population.kill(id);
        if (seen.hit) population.spawn(struck_bird(seen));
        if (startled) population.spawn(startled_bird(seen));
    }
    if (!orders.thrown) return;
    population.spawn(orders.obstacles ? wild_stone(*orders.thrown, *orders.obstacles)
                                      : stone(*orders.thrown, Bounds::meadow));
}

} // namespace

Event<Id> HitFinder::operator()(Id id, const Cast& before) {
    if (id <= std::exchange(last_asked_, id)) placed_ = false;
    const Seen* self = before.find(id);
    if (!self || self->kind != Kind::bird) return {};
    const auto hits = [&](const Member& other) {
        return other.output.kind == Kind::stone &&
               distance(other.output.body.position, self->body.position) <= touch_distance;
    };
    if (before.size() <= 64) { // as in every round of the game
        const auto first = std::ranges::find_if(before, hits);
        return first != before.end() ? Event{first->id} : Event<Id>{};
    }
    if (!std::exchange(placed_, true))
        stones_.place(before, [](const Member& member) { return reach_of(member.output); });
    for (const std::size_t index : stones_.touching(reach_of(*self))) {
        const Member& other = before.begin()[static_cast<std::ptrdiff_t>(index)];
        if (hits(other)) return Event{other.id};
    }
    return {};
}

Senses Router::operator()(const Orders& orders, Id id, const Cast& before) {
    constexpr double sight = 3.4; // metres
    constexpr double earshot = 6;
    Senses senses{.hit = find_hit(id, before), .wind = orders.wind};
    // Only the campaign's birds mind what goes on around them, and a free scene may be vast.
    const Seen* self = orders.obstacles ? before.find(id) : nullptr;
    if (!self) return senses;
    for (const auto& [other_id, other] : before) {
        const Vec2d toward_self = self->body.position - other.body.position;
        const double away = toward_self.length();
        const bool is_stone = other.kind == Kind::stone;
        if (away < earshot && (is_stone ? other.landed : other.hit.has_value()))
            senses.noise = true;
        if (away < sight && is_stone && dot(toward_self, other.body.velocity) > 0)
            senses.threat = true;
    }
    return senses;
}

Scene make_scene(std::size_t room) { return {Router{}, come_and_go, room}; }

} // namespace stones
