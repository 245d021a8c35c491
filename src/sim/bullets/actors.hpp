// The things that a script can drive. An emitter applies its ramps tick by tick, as several
// top actions may fight over it; a bullet leaves its ramps to the pool's vector loops.
#pragma once

#include "sim/bullets/world.hpp"

#include <bit>

namespace tama::bullet_engine {

/// In [0, 360).
inline double wrapped(double degrees) {
    // Doubles that are not negative have the same order as their bits, so one comparison does.
    if (std::bit_cast<std::uint64_t>(degrees) < std::bit_cast<std::uint64_t>(360.0)) [[likely]]
        return degrees;
    if (degrees >= 360 && degrees < 720) return degrees - 360;
    if (degrees < 0 && degrees > -360) return degrees + 360 < 360 ? degrees + 360 : 0;
    if (!(std::abs(degrees) < 1e15)) return 0; // where a double no longer holds part of a turn
    // As exact as `fmod`, whose call would drive the callers' values out of their registers.
    double rest = degrees - 360 * static_cast<double>(static_cast<std::int64_t>(degrees / 360));
    if (rest < 0) rest += 360;
    return rest < 360 ? rest : 0;
}

struct EmitterActor {
    EmitterState& emitter;
    Strand& strand;

    std::uint32_t& script() const { return strand.script; }
    Vec2d position() const { return emitter.anchor + emitter.offset; }
    double heading(Time /*now*/) const { return emitter.heading; }
    double value(Quantity quantity, Time /*now*/) const { return emitter.values[quantity]; }
    void turn(const Ramp& ramp, double /*degrees_a_tick*/) const { begin(strand.heading, ramp); }
    void change(Quantity quantity, const Ramp& ramp, double /*rate*/) const {
        begin(strand.ramps[quantity], ramp);
    }

    void begin(Ramp& replaced, const Ramp& ramp) const {
        replaced = ramp;
        strand.last_ramp_end = max(strand.last_ramp_end, ramp.end);
    }

    void apply_ramps(Time now) const {
        if (now > strand.last_ramp_end) return;
        if (now <= strand.heading.end) emitter.heading = wrapped(strand.heading.at(now));
        for (const Quantity quantity : {drift_x, drift_y, speed}) {
            const Ramp& ramp = strand.ramps[quantity];
            if (now <= ramp.end) emitter.values[quantity] = ramp.at(now);
        }
    }
};

struct BulletActor {
    Pool& pool;
    Slot slot;

    std::uint32_t& script() const { return pool.script(slot); }
    Vec2d position() const { return pool.position(slot).as<double>(); }
    double heading(Time now) const { return wrapped(pool.headings[slot.index].at(now)); }
    double value(Quantity quantity, Time now) const {
        return columns(quantity).at(slot.lane(), now);
    }

    void turn(const Ramp& ramp, double degrees_a_tick) const {
        // Member by member: GCC would copy the whole through the stack, and stall on reading it.
        Ramp& exact = pool.headings[slot.index];
        SteeringBlock& steering = pool.steering[slot.block()];
        const std::size_t lane = slot.lane();
        pool.steady[slot.block()] = Steady::no;
        exact.from = ramp.from;
        exact.to = ramp.to;
        exact.begin = ramp.begin;
        exact.end = ramp.end;
        const std::uint32_t rate = heading_steps(degrees_a_tick);
        steering.heading_base[lane] =
            heading_steps(ramp.from) - rate * static_cast<std::uint32_t>(ramp.begin);
        steering.heading_rate[lane] = rate;
        steering.heading_end[lane] = ramp.end;
    }

    void change(Quantity quantity, const Ramp& ramp, double rate) const {
        RampColumns& changed = columns(quantity);
        const std::size_t lane = slot.lane();
        pool.steady[slot.block()] = Steady::no;
        changed.start[lane] = static_cast<float>(ramp.from);
        changed.rate[lane] = static_cast<float>(rate);
        changed.begin[lane] = ramp.begin;
        changed.end[lane] = ramp.end;
    }

    RampColumns& columns(Quantity quantity) const {
        if (quantity == speed) return pool.steering[slot.block()].speed;
        if (pool.drift.empty()) pool.add_drift();
        return pool.drift[slot.block()].axes[quantity];
    }
};

/// One bullet of a volley, which runs the script for all and writes down what they are to do.
struct VolleyActor : BulletActor {
    Orders& orders;
};

} // namespace tama::bullet_engine
