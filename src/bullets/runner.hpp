// The interpreter. docs/patterns.md gives the rules that it follows.
#pragma once

#include "bullets/actors.hpp"
#include "bullets/program.hpp"

#include <bit>
#include <cmath>

namespace tama::bullet_engine {

/// Thrown by a script that cannot go on.
struct Fault {
    enum class Kind : std::uint8_t { steps, bullets, stack, memory, not_finite };

    Kind kind;
    const Instruction* at;
};

/// Runs the scripts of one tick.
class Runner {
public:
    Runner(World& world, const Surroundings& surroundings)
        : world_(world), surroundings_(surroundings) {}

    /// Runs the actor's script up to a wait. Returns the tick in which it goes on, or 0 at its end.
    template <class Actor>
    Time run(const Actor& actor) {
        script_ = &world_.scripts[actor.script()];
        pattern_ = script_->pattern;
        program_ = world_.patterns[pattern_].program;
        try {
            return interpret(actor);
        } catch (const Fault& fault) {
            report(fault);
            return 0;
        }
    }

    /// Gives a strand its script. False if there is no room, which stops the pattern.
    bool begin(const EmitterState& emitter, Strand& strand, std::uint32_t start);

private:
    struct Link {
        std::uint32_t next;
        Scope scope;
    };

    template <class Actor>
    Time interpret(const Actor& actor);

    [[gnu::always_inline]] double variable(Variable which) {
        if (which == Variable::rank) return surroundings_.rank;
        if (which == Variable::rand) {
            return surroundings_.fixed_rand ? *surroundings_.fixed_rand
                                            : surroundings_.random.unit();
        }
        const auto index = static_cast<std::size_t>(which);
        const Scope scope = script_->scope;
        return index < scope.count ? std::bit_cast<double>(script_->stack()[scope.start + index])
                                   : 1;
    }

    [[gnu::always_inline]] double evaluate(const Instruction& step) {
        const Expression& expression = step.value;
        double value = expression.offset;
        if (expression.form == Expression::Form::linear) {
            value += expression.factor * variable(expression.variable);
        } else if (expression.form == Expression::Form::formula) {
            value = calculate(expression);
        }
        if (abs(value) <= largest_value) [[likely]]
            return value;
        if (!std::isfinite(value)) throw Fault{Fault::Kind::not_finite, &step};
        return bounded(value);
    }

    static double bounded(double value) { return clamp(value, -largest_value, largest_value); }
    static double truncated(double value) {
        return static_cast<double>(static_cast<std::int64_t>(value));
    }

    double calculate(const Expression& formula);
    double aim(Vec2d from);
    void report(const Fault& fault);
    void make_room_for_bullet(const Instruction& step);
    void grow_stack(std::uint32_t& address, const Instruction& step);

    Script& add_script(std::size_t capacity, const Instruction& step) {
        if (world_.scripts.size() > max_script_bytes) throw Fault{Fault::Kind::memory, &step};
        return world_.scripts.add(capacity);
    }

    template <class Actor>
    void push(const Actor& actor, Cell cell, const Instruction& step) {
        if (script_->top == script_->capacity) [[unlikely]]
            grow_stack(actor.script(), step);
        script_->stack()[script_->top++] = cell;
    }

    template <class Actor>
    void open_scope(const Actor& actor, const Instruction& step, std::uint32_t next) {
        const Scope outer = script_->scope;
        const std::uint8_t count = step.keeps_scope ? outer.count : step.count;
        for (std::size_t index = 0; step.keeps_scope && index < count; ++index) {
            push(actor, script_->stack()[outer.start + index], step);
        }
        script_->scope = {static_cast<std::uint16_t>(script_->top - count), count, true};
        push(actor, std::bit_cast<Cell>(Link{next, outer}), step);
    }

    /// Returns where the caller goes on.
    std::uint32_t close_scope() {
        const auto link = std::bit_cast<Link>(script_->stack()[script_->top - 1]);
        script_->top = script_->scope.start;
        script_->scope = link.scope;
        return link.next;
    }

    void replace_scope(std::uint8_t count) {
        Scope& scope = script_->scope;
        Cell* const cells = script_->stack() + scope.start;
        const Cell* const arguments = script_->stack() + script_->top - count;
        const Cell link = scope.nested ? cells[scope.count] : 0;
        for (std::size_t index = 0; index < count; ++index) cells[index] = arguments[index];
        if (scope.nested) cells[count] = link;
        scope.count = count;
        script_->top = static_cast<std::uint16_t>(scope.start + count + scope.nested);
    }

    /// The direction that a value of any basis but `sequence` stands for, in [0, 360].
    template <class Actor>
    [[gnu::always_inline]] double direction(const Actor& actor, Basis basis, double value) {
        if (basis == Basis::aim) value += aim(actor.position());
        if (basis == Basis::relative) value += actor.heading(*script_);
        if (basis == Basis::sideways) value -= 90;
        if (value >= 0 && value <= 360) return value;
        const double within = wrapped(value);
        return within == 0 && value > 0 ? 360 : within;
    }

    template <class Actor>
    [[gnu::always_inline]] void set_shot_direction(const Actor& actor, const Instruction& step) {
        const double value = evaluate(step);
        Script& script = *script_;
        if (step.basis != Basis::sequence) {
            script.shot_direction = wrapped(direction(actor, step.basis, value));
        } else {
            script.shot_direction = script.has_shot_direction
                                        ? wrapped(script.shot_direction + value)
                                        : aim(actor.position());
        }
        script.has_shot_direction = true;
    }

    template <class Actor>
    [[gnu::always_inline]] void set_shot_speed(const Actor& actor, const Instruction& step) {
        double value = evaluate(step);
        if (step.basis == Basis::relative) value = bounded(value + actor.value(speed));
        if (step.basis == Basis::sequence)
            value = script_->has_shot_speed ? bounded(value + script_->shot_speed) : 1;
        script_->shot_speed = value;
        script_->has_shot_speed = true;
    }

    Ramp ramp(double from, double to, double term) const {
        return {from, to, world_.pool.now, world_.after(max(term, 1))};
    }

    template <class Actor>
    [[gnu::always_inline]] void turn(const Actor& actor, const Instruction& step, double term) {
        const double from = actor.heading(*script_);
        const double value = evaluate(step);
        double angle = value * term;
        if (step.basis != Basis::sequence) {
            angle = direction(actor, step.basis, value) - from;
            const double other_way = angle > 0 ? angle - 360 : angle + 360;
            if (abs(other_way) <= abs(angle)) angle = other_way;
        }
        actor.turn(*script_, ramp(from, from + angle, term));
    }

    template <class Actor>
    [[gnu::always_inline]] void change(const Actor& actor, Quantity quantity,
                                       const Instruction& step, double term) {
        const double from = actor.value(quantity);
        double to = step.negated ? -evaluate(step) : evaluate(step);
        if (step.basis == Basis::relative) to = bounded(to + from);
        if (step.basis == Basis::sequence) to = bounded(to * term + from);
        actor.change(quantity, ramp(from, to, term));
    }

    template <class Actor>
    [[gnu::always_inline]] Slot fire(const Actor& actor, const Instruction& step) {
        if (world_.pool.living >= world_.limit) [[unlikely]]
            make_room_for_bullet(step);
        const StyleIndex style = min(step.style.value_or(script_->style), world_.last_style);
        return world_.pool.add(actor.position().template as<float>(), script_->shot_direction,
                               static_cast<float>(script_->shot_speed), {style, false, pattern_});
    }

    template <class Actor>
    [[gnu::always_inline]] void give_script(const Actor& actor, Slot slot,
                                            const Instruction& step) {
        const std::uint8_t count = step.keeps_scope ? script_->scope.count : 0;
        const std::uint32_t address = world_.scripts.size();
        Script& child = add_script(count + step.stack_cells, step);
        script_ = &world_.scripts[actor.script()];
        child.heading.to = script_->shot_direction;
        child.next = step.target;
        child.top = child.scope.count = count;
        child.pattern = pattern_;
        child.style = script_->style;
        for (std::size_t index = 0; index < count; ++index) {
            child.stack()[index] = script_->stack()[script_->scope.start + index];
        }
        RecordBlock& records = world_.pool.records[slot.block()];
        records.script[slot.lane()] = address;
        records.wake[slot.lane()] = world_.pool.now + 1;
        world_.last_wake = max(world_.last_wake, world_.pool.now + 1);
    }

    World& world_;
    const Surroundings surroundings_;
    std::int64_t steps_left_ = max_steps;
    Script* script_ = nullptr;
    const PatternProgram* program_ = nullptr;
    PatternIndex pattern_ = 0;
    std::optional<Vec2d> aimed_from_; ///< where the last aim was taken, as a volley shares one
    double aim_ = 0;
};

template <class Actor>
Time Runner::interpret(const Actor& actor) {
    const Instruction* const code = program_->code.data();
    const Instruction* next = code + script_->next;
    const auto address_of_next = [&] { return static_cast<std::uint32_t>(next - code); };
    double term = 0;
    while (true) {
        const Instruction& step = *next++;
        if (--steps_left_ < 0) throw Fault{Fault::Kind::steps, &step};
        switch (step.code) {
        case Code::wait:
            if (const double ticks = evaluate(step); ticks >= 1) {
                script_->next = address_of_next();
                return world_.after(ticks);
            }
            break;
        case Code::vanish: actor.vanish(); break;
        case Code::repeat:
            push(actor, static_cast<Cell>(static_cast<std::int64_t>(max(evaluate(step), 1))), step);
            break;
        case Code::again:
            if (--script_->stack()[script_->top - 1] > 0) {
                next = code + step.target;
            } else {
                --script_->top;
            }
            break;
        case Code::argument: push(actor, std::bit_cast<Cell>(evaluate(step)), step); break;
        case Code::enter: open_scope(actor, step, 0); break;
        case Code::leave: close_scope(); break;
        case Code::call:
            open_scope(actor, step, address_of_next());
            next = code + step.target;
            break;
        case Code::tail_call:
            if (!step.keeps_scope) replace_scope(step.count);
            next = code + step.target;
            break;
        case Code::back:
            if (!script_->scope.nested) return 0;
            next = code + close_scope();
            break;
        case Code::shot_speed: set_shot_speed(actor, step); break;
        case Code::shot_direction: set_shot_direction(actor, step); break;
        case Code::fire: fire(actor, step); break;
        case Code::fire_scripted: give_script(actor, fire(actor, step), step); break;
        case Code::term: term = truncated(evaluate(step)); break;
        case Code::change_direction: turn(actor, step, term); break;
        case Code::change_speed: change(actor, speed, step, term); break;
        case Code::drift_x: change(actor, drift_x, step, term); break;
        case Code::drift_y: change(actor, drift_y, step, term); break;
        }
    }
}

} // namespace tama::bullet_engine
