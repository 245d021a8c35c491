#include "stones/scene.hpp"

namespace stones {

namespace {

Event<Id> find_hit(const Orders& /*orders*/, Id id, const Cast& before) {
    const Seen* self = before.find(id);
    if (!self || self->kind != Kind::bird) return {};
    for (const auto& [other_id, other] : before) {
        if (other.kind == Kind::stone &&
            distance(other.body.position, self->body.position) <= touch_distance) {
            return Event{other_id};
        }
    }
    return {};
}

void come_and_go(const Orders& orders, const Cast& cast,
                 tama::signal::Population<Actor>& population) {
    for (const auto& [id, seen] : cast) {
        const bool startled = orders.round_over && is_quarry(seen);
        if (seen.kill || startled) population.kill(id);
        if (seen.hit) population.spawn(struck_bird(seen));
        if (startled) population.spawn(startled_bird(seen));
    }
    if (orders.thrown) population.spawn(stone(*orders.thrown, Bounds::meadow));
}

} // namespace

Scene make_scene(std::size_t room) { return {find_hit, come_and_go, room}; }

} // namespace stones
