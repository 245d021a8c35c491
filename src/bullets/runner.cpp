// The interpreter's rarer paths.
#include "bullets/runner.hpp"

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

bool Runner::begin(const EmitterState& emitter, Strand& strand, std::uint32_t start) {
    constexpr std::size_t usual_stack_cells = 8;
    pattern_ = emitter.pattern;
    program_ = world_.patterns[pattern_].program;
    if (world_.scripts.size() > max_script_bytes) {
        report({Fault::Kind::memory, &program_->code[start]});
        return false;
    }
    if (strand.script != nobody) world_.scripts.release(strand.script);
    strand = {.script = world_.scripts.size(), .wake = world_.pool.now};
    Script& script = world_.scripts.add(emitter.parameter_count + usual_stack_cells);
    script.next = start;
    script.top = script.scope.count = static_cast<std::uint8_t>(emitter.parameter_count);
    script.pattern = emitter.pattern;
    script.style = emitter.style;
    std::memcpy(script.stack(), emitter.parameters.data(), emitter.parameter_count * sizeof(Cell));
    return true;
}

double Runner::calculate(const Expression& formula) {
    // At each level of brackets, a sum and a product can be waiting for their right sides.
    std::array<double, 2 * (max_nesting + 2)> waiting;
    std::size_t depth = 0;
    double value = 0;
    steps_left_ -= formula.size;
    for (const Operation& step :
         std::span{program_->operations}.subspan(formula.first, formula.size)) {
        if (step.kind == Operation::Kind::negate) {
            value = -value;
        } else if (step.kind > Operation::Kind::negate) {
            value = apply(step.kind, waiting[--depth], value);
        } else {
            waiting[depth++] = value;
            value = step.kind == Operation::Kind::number ? step.number : variable(step.variable);
        }
    }
    return value;
}

double Runner::aim(Vec2d from) {
    if (aimed_from_ != from) {
        const Vec2d target = surroundings_.target;
        const double angle = atan2_degrees(target.x - from.x, from.y - target.y);
        aim_ = std::isfinite(angle) ? wrapped(angle) : 0;
        aimed_from_ = from;
    }
    return aim_;
}

void Runner::grow_stack(std::uint32_t& address, const Instruction& step) {
    if (script_->capacity >= max_stack_cells) throw Fault{Fault::Kind::stack, &step};
    const auto capacity = static_cast<std::uint16_t>(
        std::min<std::size_t>(2 * script_->capacity + 4, max_stack_cells));
    const std::uint32_t new_address = world_.scripts.size();
    script_ = &add_script(capacity, step);
    const Script& old = world_.scripts[address];
    std::memcpy(script_, &old, old.bytes());
    script_->capacity = capacity;
    world_.scripts.release(address);
    address = new_address;
}

void Runner::make_room_for_bullet(const Instruction& step) {
    // The pattern that fires the last straw may not be the one that has filled the pool.
    const PatternIndex culprit = world_.most_prolific(pattern_);
    if (culprit == pattern_) throw Fault{Fault::Kind::bullets, &step};
    world_.stop_pattern(culprit, 0, "the pattern " + explain(Fault::Kind::bullets, world_));
}

void Runner::report(const Fault& fault) {
    const Origin origin =
        program_->origins[static_cast<std::size_t>(fault.at - program_->code.data())];
    world_.stop_pattern(
        pattern_, origin.line,
        fmt::format("{} {}", program_->owners[origin.owner], explain(fault.kind, world_)));
    if (fault.kind == Fault::Kind::steps) steps_left_ = max_steps; // the others are not to blame
}

} // namespace tama::bullet_engine
