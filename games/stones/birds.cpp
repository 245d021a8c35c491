#include "birds.hpp"

namespace stones {

namespace {

using namespace tama::signal;

/// From what a bird senses to the velocity that it wants. Below, `ahead` is that of level flight.
using Course = Behaviour<Senses, Vec2d>;

/// `course` for some seconds, and then what `next()` gives.
template <class First, class Next>
Course lasting(double seconds, First course, Next next) {
    return until_input(course, after(seconds), [next](Nothing) -> Course { return next(); });
}

/// `course` until the bird has one of its senses, and then what `next()` gives.
template <class First, class Next>
Course unless(bool Senses::* sense, First course, Next next) {
    return until_input(course, when([sense](const Senses& senses) { return senses.*sense; }),
                       [next](const Senses& /*senses*/) -> Course { return next(); });
}

Vec2d climbing(Vec2d ahead, double rate) { return {ahead.x, rate}; }

/// `ahead`, turned upward and then over.
Vec2d pulled_up(Vec2d ahead, double degrees) {
    return ahead.rotated(tama::sign(ahead.x) * degrees);
}

/// Bounds along in waves.
Course finch(Vec2d ahead) {
    return time() >> [ahead](double t) { return climbing(ahead, 3 * tama::cos_degrees(170 * t)); };
}

/// Loops the loop, again and again.
Course swift(Vec2d ahead) {
    constexpr double loop_seconds = 1.6;
    const auto loop =
        time() >> [ahead](double t) { return pulled_up(ahead, 360 * t / loop_seconds); };
    return lasting(1.7, constant(ahead),
                   [=] { return lasting(loop_seconds, loop, [=] { return swift(ahead); }); });
}

/// Hovers, and darts on, up and down by turns.
Course hummingbird(Vec2d ahead, double rise) {
    return lasting(0.4, constant(climbing(ahead * 4, rise)), [=] {
        return lasting(1.7, constant(ahead / 50), [=] { return hummingbird(ahead, -rise); });
    });
}

/// Glides in high, stoops, and climbs away.
Course hawk(Vec2d ahead) {
    return lasting(2.6, constant(ahead), [=] {
        return lasting(1, constant(climbing(ahead * 1.6, -7)),
                       [=] { return Course{constant(climbing(ahead, 2))}; });
    });
}

/// Wheels, and drifts with the wind.
Course gull(Vec2d ahead) {
    return fan_out(time(), &Senses::wind) >> [ahead](double t, double wind) {
        // However hard it blows, a gull gets there in the end.
        const double drift = tama::clamp(wind / 4, -tama::abs(ahead.x) / 2, tama::abs(ahead.x) / 2);
        return ahead + Vec2d{drift, 0} + pulled_up(ahead.with_length(2.6), 100 * t);
    };
}

/// Hops over a stone that it sees coming, and has no eyes for another until it is back down.
Course crow(Vec2d ahead) {
    return unless(&Senses::threat, constant(ahead), [=] {
        return lasting(0.3, constant(climbing(ahead, 7)), [=] {
            return lasting(2.1, constant(climbing(ahead / 2, -1)), [=] { return crow(ahead); });
        });
    });
}

/// Sleeps until a noise wakes it, blinks, and leaves.
Course owl(Vec2d ahead) {
    return unless(&Senses::noise, constant(Vec2d{}), [=] {
        return lasting(0.7, constant(Vec2d{0, 0.3}),
                       [=] { return Course{constant(climbing(ahead, 1.2))}; });
    });
}

Course course_of(Species species, Vec2d ahead) {
    switch (species) {
    case Species::finch: return finch(ahead);
    case Species::swift: return swift(ahead);
    case Species::hummingbird: return hummingbird(ahead, 5);
    case Species::hawk: return hawk(ahead);
    case Species::gull: return gull(ahead);
    case Species::crow: return crow(ahead);
    case Species::owl: return owl(ahead);
    case Species::dove: break;
    }
    return constant(ahead);
}

} // namespace

Actor wild_bird(const Arrival& arrival) {
    const Species species = arrival.species;
    const Vec2d ahead = arrival.start.velocity;
    const Course course =
        lasting(arrival.wait, constant(Vec2d{}), [=] { return course_of(species, ahead); });
    // No bird turns on the spot.
    const auto eased =
        feedback(Vec2d{}, [](Vec2d wanted, Vec2d now) { return lerp(now, wanted, 0.25); });
    const auto flight =
        course >> eased >> fan_out<Body>(integral(arrival.start.position), identity());

    // One that turns back for a moment at the side where it came in has not left.
    return flying_bird(species, flight, [ahead](const Body& body) {
        return has_left({body.position, ahead}) || body.position.y > sky_top;
    });
}

} // namespace stones
