// The two things that a script can drive. An emitter applies its ramps tick by tick, as several
// top actions may fight over it; a bullet leaves its ramps to the pool's vector loops.
#pragma once

#include "bullets/world.hpp"

namespace tama::bullet_engine {

/// In [0, 360).
inline double wrapped(double degrees) {
    if (degrees >= 0 && degrees < 360) [[likely]]
        return degrees;
    if (degrees >= 360 && degrees < 720) return degrees - 360;
    return degrees < 0 && degrees > -360 && degrees + 360 < 360 ? degrees + 360
                                                                : wrap(degrees, 360.0);
}

struct EmitterActor {
    EmitterState& emitter;
    Strand& strand;

    std::uint32_t& script() const { return strand.script; }
    Vec2d position() const { return emitter.anchor + emitter.offset; }
    double heading(const Script& /*script*/, Time /*now*/) const { return emitter.heading; }
    double value(Quantity quantity, Time /*now*/) const { return emitter.values[quantity]; }
    void turn(Script& /*script*/, const Ramp& ramp) const { strand.heading = ramp; }
    void change(Quantity quantity, const Ramp& ramp) const { strand.ramps[quantity] = ramp; }
    void vanish() const { emitter.vanished = true; }

    void apply_ramps(Time now) const {
        if (now <= strand.heading.end) emitter.heading = wrapped(strand.heading.at(now));
        for (const Quantity quantity : {drift_x, drift_y, speed}) {
            const Ramp& ramp = strand.ramps[quantity];
            if (now <= ramp.end) emitter.values[quantity] = ramp.at(now);
        }
    }
};

struct BulletActor {
    BulletActor(Pool& its_pool, Slot its_slot)
        : pool(its_pool), slot(its_slot), at(pool.position(slot)) {}

    Pool& pool;
    Slot slot;
    Vec2 at; ///< kept apart, as a bullet may fire after it has vanished

    std::uint32_t& script() const { return pool.records[slot.block()].script[slot.lane()]; }
    Vec2d position() const { return at.as<double>(); }
    double heading(const Script& script, Time now) const { return wrapped(script.heading.at(now)); }
    double value(Quantity quantity, Time now) const {
        return columns(quantity).at(slot.lane(), now);
    }
    void vanish() const { pool.remove(slot); }

    void turn(Script& script, const Ramp& ramp) const {
        script.heading = ramp;
        const double degrees = ramp.rate();
        const std::uint32_t rate = heading_steps(abs(degrees) <= 360 ? degrees : wrapped(degrees));
        SteeringBlock& block = pool.steering[slot.block()];
        block.heading_base[slot.lane()] =
            heading_steps(ramp.from) - rate * static_cast<std::uint32_t>(ramp.begin);
        block.heading_rate[slot.lane()] = rate;
        block.heading_end[slot.lane()] = ramp.end;
        pool.steer_until(slot, ramp.end);
    }

    void change(Quantity quantity, const Ramp& ramp) const {
        RampColumns& changed = columns(quantity);
        changed.start[slot.lane()] = static_cast<float>(ramp.from);
        changed.rate[slot.lane()] = static_cast<float>(ramp.rate());
        changed.begin[slot.lane()] = ramp.begin;
        changed.end[slot.lane()] = ramp.end;
        pool.steer_until(slot, ramp.end);
    }

    RampColumns& columns(Quantity quantity) const {
        if (quantity == speed) return pool.steering[slot.block()].speed;
        if (pool.drift.empty()) pool.add_drift();
        return pool.drift[slot.block()].axes[quantity];
    }
};

} // namespace tama::bullet_engine
