#include "sim/bullets/runner.hpp"

#include "sim/bullets/actors.hpp"

#include <fmt/core.h>

namespace tama::bullet_engine {
namespace {

std::string explain(Fault::Kind kind, const World& world) {
    switch (kind) {
    case Fault::Kind::steps:
        return fmt::format(
            "passed the limit of {} script steps in one tick; does a loop lack a <wait>?",
            max_steps);
    case Fault::Kind::bullets:
        return fmt::format("passed the limit of {} live bullets", world.limit);
    case Fault::Kind::stack:
        return fmt::format("passed the limit of {} nested calls, repeats and parameters",
                           max_stack_cells);
    case Fault::Kind::memory:
        return fmt::format("passed the limit of {} MiB for running scripts",
                           max_script_bytes >> 20);
    case Fault::Kind::not_finite: break;
    }
    return "divided by zero or reached an infinite value";
}

} // namespace

void fail_at(Fault::Kind kind, const Instruction& at) { throw Fault{kind, &at}; }

bool Runner::begin(const EmitterState& emitter, Strand& strand, std::uint32_t start) {
    constexpr std::size_t usual_stack_cells = 8;
    switch_to(emitter.pattern);
    if (world.scripts.size() > max_script_bytes) {
        report({Fault::Kind::memory, &program->code[start]});
        return false;
    }
    if (strand.script != nobody) world.scripts.release(strand.script);
    strand = {.script = world.scripts.size(), .wake = world.pool.now};
    Script& script = world.scripts.add(emitter.parameter_count + usual_stack_cells);
    script.next = start;
    script.top = script.scope.count = static_cast<std::uint8_t>(emitter.parameter_count);
    script.pattern = emitter.pattern;
    script.style = emitter.style;
    std::memcpy(script.stack(), emitter.parameters.data(), emitter.parameter_count * sizeof(Cell));
    return true;
}

double Runner::calculate(const Instruction& instruction, const Script& script) {
    const Expression& formula = instruction.value;
    // At each level of brackets, a sum and a product can be waiting for their right sides.
    std::array<double, 2 * (max_nesting + 2)> waiting;
    std::size_t depth = 0;
    double value = 0;
    steps_left -= formula.size;
    for (const Operation& step :
         std::span{program->operations}.subspan(formula.first, formula.size)) {
        if (step.kind == Operation::Kind::negate) {
            value = -value;
        } else if (step.kind > Operation::Kind::negate) {
            value = apply(step.kind, waiting[--depth], value);
        } else {
            waiting[depth++] = value;
            if (step.kind == Operation::Kind::number) {
                value = step.number;
            } else {
                value = step.variable == drawn_ ? random.unit() : listed(step.variable, script);
            }
        }
    }
    if (!std::isfinite(value)) fail_at(Fault::Kind::not_finite, instruction);
    return bounded(value);
}

double Runner::aim(Vec2d from) {
    if (aimed_from_ != from) {
        aimed_from_ = from;
        const Vec2d target = surroundings_.target;
        aim_ = wrapped(atan2_degrees(target.x - from.x, from.y - target.y));
    }
    return aim_;
}

Slot Runner::fire(const Instruction& step, const Script& parent, Vec2 at) {
    if (world.pool.living >= world.limit) make_room_for_bullet(step);
    const StyleIndex style = min(step.style.value_or(parent.style), world.last_style);
    return world.pool.add(at, parent.shot_direction, static_cast<float>(parent.shot_speed),
                          {style, false, parent.pattern});
}

Script& Runner::fire_scripted(const Instruction& step, Script& parent, Vec2 at) {
    const Slot slot = fire(step, parent, at);
    ScriptArena& scripts = world.scripts;
    const std::uint32_t parent_address = scripts.address_of(parent);
    const std::uint8_t count = step.keeps_scope ? parent.scope.count : 0;
    const auto parameters = [count](const Script& script) {
        return std::span{script.stack() + script.scope.start, count};
    };
    const std::uint32_t address =
        step.volleys ? volleys_.join(scripts, pattern, step.target, parameters(parent))
                     : scripts.size();
    if (address < scripts.size()) {
        scripts[address].shared = true;
    } else {
        const StyleIndex style = parent.style;
        Script& child = add_script(count + step.stack_cells, step);
        child.next = step.target;
        child.top = child.scope.count = count;
        child.pattern = pattern;
        child.style = style;
        Cell* cell = child.stack();
        for (const Cell parameter : parameters(scripts[parent_address])) *cell++ = parameter;
    }
    world.pool.give_script(slot, address, scripts[parent_address].shot_direction);
    world.next_wake = now + 1;
    return scripts[parent_address];
}

Script& Runner::add_script(std::size_t capacity, const Instruction& step) {
    if (world.scripts.size() > max_script_bytes) fail_at(Fault::Kind::memory, step);
    return world.scripts.add(capacity);
}

Script& Runner::grow_stack(std::uint32_t& address, const Instruction& step) {
    const std::size_t full = world.scripts[address].capacity;
    if (full >= max_stack_cells) fail_at(Fault::Kind::stack, step);
    const auto capacity = static_cast<std::uint16_t>(std::min(2 * full + 4, max_stack_cells));
    const std::uint32_t new_address = world.scripts.size();
    Script& grown = add_script(capacity, step);
    const Script& old = world.scripts[address];
    std::memcpy(&grown, &old, old.bytes());
    grown.capacity = capacity;
    world.scripts.release(address);
    address = new_address;
    return grown;
}

void Runner::make_room_for_bullet(const Instruction& step) {
    // The pattern that fires the last straw may not be the one that has filled the pool.
    const PatternIndex culprit = world.most_prolific(pattern);
    if (culprit == pattern) fail_at(Fault::Kind::bullets, step);
    world.stop_pattern(culprit, 0, "the pattern " + explain(Fault::Kind::bullets, world));
}

void Runner::report(const Fault& fault) {
    const Origin origin =
        program->origins[static_cast<std::size_t>(fault.at - program->code.data())];
    world.stop_pattern(
        pattern, origin.line,
        fmt::format("{} {}", program->owners[origin.owner], explain(fault.kind, world)));
    pattern = 0;   // so that its scripts that are still due are turned away
    volleys_ = {}; // it may list a script that there was no room for
    if (fault.kind == Fault::Kind::steps) steps_left = max_steps; // the others are not to blame
}

} // namespace tama::bullet_engine
