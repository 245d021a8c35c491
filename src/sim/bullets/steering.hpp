// The ramp that a `changeDirection`, `changeSpeed` or `accel` starts on a bullet or an emitter.
#pragma once

#include "sim/bullets/actors.hpp"

namespace tama::bullet_engine {

/// The direction that a value of any basis but `sequence` stands for, not yet wrapped. An aimed
/// value already includes the direction of the target.
template <class Actor>
double direction(const Actor& actor, Basis basis, double value, Time now) {
    if (basis == Basis::relative) return value + actor.heading(now);
    return basis == Basis::sideways ? value - 90 : value;
}

template <class Actor>
void start_turn(const Actor& actor, Basis basis, double angle, const Term& term) {
    const Time now = term.begin;
    const double from = actor.heading(now);
    if (basis != Basis::sequence) {
        // A goal of 360 stays 360, which decides the way round for an exact half turn.
        const double wanted = direction(actor, basis, angle, now);
        const double within = wrapped(wanted);
        angle = (!(within > 0) && wanted > 0 ? 360 : within) - from;
        if (std::abs(angle) >= 180) angle -= std::copysign(360, angle);
    } else if (term.ticks < 1) {
        angle = wrapped(angle * static_cast<double>(term.ticks));
    } else {
        const double rate = std::abs(angle) > 360 ? wrapped(angle) : angle;
        return actor.turn({from, from + rate * (term.end - now), now, term.end}, rate);
    }
    const double to = from + angle;
    actor.turn({from, to, now, term.end}, (to - from) * term.reciprocal);
}

template <class Actor>
void start_change(const Actor& actor, Quantity quantity, const Instruction& goal, double value,
                  const Term& term) {
    const Basis basis = goal.basis;
    double to = quantity != speed && goal.negated ? -value : value;
    const double from = actor.value(quantity, term.begin);
    if (basis != Basis::absolute) {
        if (basis == Basis::sequence) to *= static_cast<double>(term.ticks);
        to = bounded(to + from);
    }
    actor.change(quantity, {from, to, term.begin, term.end}, (to - from) * term.reciprocal);
}

} // namespace tama::bullet_engine
