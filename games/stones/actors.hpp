// Stones and birds, each a signal function. Metres and seconds; y is up and the ground is y = 0.
#pragma once

#include <tama/inspector.hpp>
#include <tama/math.hpp>
#include <tama/signal.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace stones {

using tama::Vec2d;
using tama::signal::Event;
using tama::signal::Id;

inline constexpr Vec2d gravity{0, -9.81};
inline constexpr double restitution = 0.6; ///< the part of its vertical speed that a bounce keeps
inline constexpr double resting_speed = 1; ///< a stone that lands no faster stops dead
inline constexpr double touch_distance = 0.8; ///< between the centres of a stone and a bird

struct Body {
    Vec2d position;
    Vec2d velocity;

    friend bool operator==(const Body&, const Body&) = default;
    void inspect(tama::Inspector& out) const;
};

/// How far a steady `pull` moves a stone in `seconds`, summed tick by tick as `integral` does.
inline Vec2d drop(double seconds, Vec2d pull = gravity) {
    return pull * (seconds * (seconds - tama::signal::tick_seconds) / 2);
}

using Motion = tama::signal::Behaviour<tama::signal::Any, Body>;

/// A stone that falls and bounces until it rests.
Motion bouncing(Body start);

/// A bird that has been struck or startled is only there to be seen.
enum class Kind : std::uint8_t { stone, bird, struck_bird, startled_bird };

enum class Species : std::uint8_t { dove, finch, swift, hummingbird, hawk, gull, crow, owl };

inline constexpr std::array<std::string_view, 8> species_names{
    "dove", "finch", "swift", "hummingbird", "hawk", "gull", "crow", "owl"};

/// What an actor shows in one tick.
struct Seen {
    Kind kind = Kind::stone;
    Body body;
    Species species = Species::dove;
    double age = 0; ///< seconds
    int bounces = 0;
    bool landed = false; ///< it met the ground or an obstacle in this tick
    Event<Id> hit{};     ///< by this stone
    bool kill = false;   ///< it asks to be removed
};

/// What an actor learns of the last tick.
struct Senses {
    Event<Id> hit{};     ///< this stone touched it
    bool threat = false; ///< a stone is near, and coming nearer
    bool noise = false;  ///< a stone has struck something within earshot
    double wind = 0;
};

using Actor = tama::signal::Behaviour<Senses, Seen, 288>;

/// Whether actors leave at the sides of the meadow, or stay for ever as in a free scene.
enum class Bounds : bool { none, meadow };

inline constexpr double meadow_left = -2.5;
inline constexpr double meadow_right = 22.5;
inline constexpr double sky_top = 14;

/// Out of sight at one side, and still heading away.
bool has_left(const Body& body);

/// A bird that follows `flight` until it is hit, or `escaped(body)` is true.
template <class Flight, class Escaped>
Actor flying_bird(Species species, const Flight& flight, Escaped escaped) {
    return tama::signal::fan_out(flight, tama::signal::time(), &Senses::hit) >>
           [species, escaped](const Body& body, double age, Event<Id> hit) {
               return Seen{.kind = Kind::bird,
                           .body = body,
                           .species = species,
                           .age = age,
                           .hit = hit,
                           .kill = hit || escaped(body)};
           };
}

Actor stone(Body start, Bounds bounds);
Actor bird(Body start, Species species, Bounds bounds);
Actor struck_bird(const Seen& bird);
Actor startled_bird(const Seen& bird);

} // namespace stones
