// The instructions that aim and fire a bullet.
#pragma once

#include "sim/bullets/runner.hpp"
#include "sim/bullets/steering.hpp"

namespace tama::bullet_engine {

template <class Actor>
void set_shot_speed(Runner& runner, const Actor& actor, const Instruction& step, Script& script) {
    double value = runner.evaluate(step, script);
    if (step.basis == Basis::relative) value = bounded(value + actor.value(speed, runner.now));
    if (step.basis == Basis::sequence)
        value = script.has_shot_speed ? bounded(value + script.shot_speed) : 1;
    script.shot_speed = value;
    script.has_shot_speed = true;
}

template <class Actor>
void set_shot_direction(Runner& runner, const Actor& actor, const Instruction& step,
                        Script& script) {
    const double value = runner.evaluate(step, script);
    if (step.basis != Basis::sequence) {
        script.shot_direction = wrapped(
            direction(actor, step.basis, runner.aimed(actor, step.basis, value), runner.now));
    } else if (script.has_shot_direction) {
        script.shot_direction = wrapped(script.shot_direction + value);
    } else {
        script.shot_direction = runner.aim(actor.position());
    }
    script.has_shot_direction = true;
}

/// Runs such instructions from `step` on. Returns the next one, and the script, which may have
/// moved.
template <class Actor>
[[gnu::noinline, gnu::flatten]] std::pair<const Instruction*, Script*>
shoot(Runner& runner, Actor actor, const Instruction* step, Script* script) {
    while (true) {
        if (step->code == Code::shot_speed) set_shot_speed(runner, actor, *step++, *script);
        if (step->code == Code::shot_direction) {
            set_shot_direction(runner, actor, *step++, *script);
        } else if (step->code != Code::shot_speed) {
            break;
        }
    }
    const Vec2 at = actor.position().template as<float>();
    if (step->code == Code::fire_scripted)
        return {step + 1, &runner.fire_scripted(*step, *script, at)};
    if (step->code == Code::fire) runner.fire(*step++, *script, at);
    return {step, script};
}

} // namespace tama::bullet_engine
