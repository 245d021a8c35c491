#include "terrain.hpp"

namespace stones {

namespace {

using namespace tama::signal;

constexpr double stone_radius = 0.2;
constexpr int most_bounces = 12; // so that no stone rattles in a corner for ever

/// A stone that has sunk into a surface.
struct Contact {
    Body body;
    Vec2d normal;
    double depth = 0;
    double spring = restitution; ///< the part of its speed into the surface that it gets back
};

Contact contact_with(const Obstacle& obstacle, const Body& body) {
    const Vec2d offset = body.position - obstacle.center;
    if (obstacle.kind != Obstacle::Kind::wall) {
        return {body, offset.with_length(1), obstacle.reach.x + stone_radius - offset.length(),
                obstacle.kind == Obstacle::Kind::balloon ? 0.95 : 0};
    }
    const double across = obstacle.reach.x + stone_radius - tama::abs(offset.x);
    const double upward = obstacle.reach.y + stone_radius - tama::abs(offset.y);
    if (across < upward) return {body, {offset.x < 0 ? -1.0 : 1.0, 0}, across};
    return {body, {0, offset.y < 0 ? -1.0 : 1.0}, upward};
}

Event<Contact> first_contact(const Body& body, std::span<const Obstacle> obstacles) {
    if (body.position.y <= 0 && body.velocity.y < 0) {
        return Event{Contact{body, {0, 1}, -body.position.y}};
    }
    for (const Obstacle& obstacle : obstacles) {
        const Contact contact = contact_with(obstacle, body);
        if (contact.depth > 0 && dot(body.velocity, contact.normal) < 0) return Event{contact};
    }
    return {};
}

} // namespace

Actor wild_stone(Body start, std::span<const Obstacle> obstacles, int bounces) {
    const auto blown = [](const Senses& senses) { return gravity + Vec2d{senses.wind, 0}; };
    const auto flight = lift(blown) >> integral(start.velocity) >>
                        fan_out<Body>(integral(start.position), identity());
    const auto shown = [bounces](const Body& body, double age) {
        return Seen{.body = body,
                    .age = age,
                    .bounces = bounces,
                    .landed = bounces > 0 && age == 0,
                    .kill = has_left(body)};
    };
    const auto meets = [obstacles](const Seen& seen) {
        return first_contact(seen.body, obstacles);
    };

    return until(fan_out(flight, time()) >> shown, meets, [=](const Contact& contact) -> Actor {
        const auto& [body, normal, depth, spring] = contact;
        const double impact = -dot(body.velocity, normal);
        const Vec2d outside = body.position + normal * depth;
        const bool rests = normal.y == 1 && impact <= resting_speed;
        if (rests || spring == 0 || bounces == most_bounces) {
            return constant(Seen{.body = {outside, {}}, .landed = true, .kill = true});
        }
        return wild_stone({outside, body.velocity + normal * (impact * (1 + spring))}, obstacles,
                          bounces + 1);
    });
}

} // namespace stones
