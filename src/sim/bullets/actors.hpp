// The two things that a script can drive. An emitter applies its ramps tick by tick, as several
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
    if (!(std::abs(degrees) < 1e15)) return 0; // where a double no longer holds part of a turn
    // As exact as `fmod`, which would be the only call in a light interpreter.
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
    void pool_grew() const {}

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
    std::size_t block = slot.block();
    std::size_t lane = slot.lane();
    SteeringBlock* steering = &pool.steering[block];
    Steady* steady = &pool.steady[block];
    Ramp* exact_heading = &pool.headings[slot.index];

    void pool_grew() {
        steering = &pool.steering[block];
        steady = &pool.steady[block];
        exact_heading = &pool.headings[slot.index];
    }
    std::uint32_t& script() const { return pool.script(slot); }
    Vec2d position() const { return pool.position(slot).as<double>(); }
    double heading(Time now) const { return wrapped(exact_heading->at(now)); }
    double value(Quantity quantity, Time now) const { return columns(quantity).at(lane, now); }

    void turn(const Ramp& ramp, double degrees_a_tick) const {
        // Member by member: GCC would copy the whole through the stack, and stall on reading it.
        exact_heading->from = ramp.from;
        exact_heading->to = ramp.to;
        exact_heading->begin = ramp.begin;
        exact_heading->end = ramp.end;
        const std::uint32_t rate = heading_steps(degrees_a_tick);
        steering->heading_base[lane] =
            heading_steps(ramp.from) - rate * static_cast<std::uint32_t>(ramp.begin);
        steering->heading_rate[lane] = rate;
        steering->heading_end[lane] = ramp.end;
        *steady = Steady::no;
    }

    void change(Quantity quantity, const Ramp& ramp, double rate) const {
        RampColumns& changed = columns(quantity);
        changed.start[lane] = static_cast<float>(ramp.from);
        changed.rate[lane] = static_cast<float>(rate);
        changed.begin[lane] = ramp.begin;
        changed.end[lane] = ramp.end;
        *steady = Steady::no;
    }

    RampColumns& columns(Quantity quantity) const {
        if (quantity == speed) return steering->speed;
        if (pool.drift.empty()) pool.add_drift();
        return pool.drift[block].axes[quantity];
    }
};

} // namespace tama::bullet_engine
