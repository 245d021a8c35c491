#include "actors.hpp"

namespace stones {

namespace {

using namespace tama::signal;

auto accelerating(Body start, Vec2d acceleration) {
    return constant(acceleration) >> integral(start.velocity) >>
           fan_out<Body>(integral(start.position), identity());
}

auto falling(Body start) { return accelerating(start, gravity); }

constexpr auto lands = [](const Body& body) { return body.position.y <= 0 && body.velocity.y < 0; };

} // namespace

bool has_left(const Body& body) {
    constexpr double margin = 1;
    return body.velocity.x < 0 ? body.position.x < meadow_left - margin
                               : body.position.x > meadow_right + margin;
}

void Body::inspect(tama::Inspector& out) const {
    out("x", position.x);
    out("y", position.y);
    out("vx", velocity.x);
    out("vy", velocity.y);
}

Motion bouncing(Body start) {
    return until(falling(start), when(lands), [](Body hit) -> Motion {
        const double speed = -hit.velocity.y;
        if (speed <= resting_speed) return constant(Body{{hit.position.x, 0}, {}});
        return bouncing({hit.position, {hit.velocity.x, speed * restitution}});
    });
}

Actor stone(Body start, Bounds bounds) {
    const auto jolted = lift([](const Body& body) { return body.velocity.y; }) >> derivative() >>
                        [](double upward) { return event_if(upward > 0); };
    const auto count = accumulate(0, [](int bounces, Nothing) { return bounces + 1; });

    return bouncing(start) >> fan_out(identity(), jolted, jolted >> count) >>
           [bounds](const Body& body, Event<> landed, int bounces) {
               const bool spent =
                   has_left(body) || (body.position.y == 0 && body.velocity == Vec2d{});
               return Seen{.body = body,
                           .bounces = bounces,
                           .landed = landed.has_value(),
                           .kill = bounds == Bounds::meadow && spent};
           };
}

Actor bird(Body start, Species species, Bounds bounds) {
    return flying_bird(species, accelerating(start, {}), [bounds](const Body& body) {
        return bounds == Bounds::meadow && has_left(body);
    });
}

Actor struck_bird(const Seen& bird) {
    const Body knocked_up{bird.body.position, {bird.body.velocity.x * 0.3, 2.5}};
    return fan_out(falling(knocked_up), time()) >>
           [species = bird.species](const Body& body, double age) {
               return Seen{.kind = Kind::struck_bird,
                           .body = body,
                           .species = species,
                           .age = age,
                           .landed = lands(body),
                           .kill = lands(body)};
           };
}

Actor startled_bird(const Seen& bird) {
    const Vec2d effort{tama::sign(bird.body.velocity.x) * 5, 12};
    return fan_out(accelerating(bird.body, effort), time(), after(1.5)) >>
           [species = bird.species](const Body& body, double age, Event<> out_of_sight) {
               return Seen{.kind = Kind::startled_bird,
                           .body = body,
                           .species = species,
                           .age = age,
                           .kill = out_of_sight.has_value()};
           };
}

} // namespace stones
