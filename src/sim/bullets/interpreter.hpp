// Runs one script up to its next wait. docs/patterns.md gives the rules that it follows.
#pragma once

#include "sim/bullets/runner.hpp"
#include "sim/bullets/shooting.hpp"

#include <bit>
#include <tuple>

namespace tama::bullet_engine {

/// Out of line, or every wake would work out the addresses that it needs.
template <class Actor>
[[gnu::noinline, gnu::flatten]] void change_for(Actor actor, Quantity quantity,
                                                const Instruction& goal, double value,
                                                std::int64_t ticks, Time now) {
    start_change(actor, quantity, goal, value, Term::starting(now, ticks));
}

/// Its callers inline all of it, so that its members live in registers.
template <class Actor>
class Interpreter {
public:
    Interpreter(Runner& runner, const Actor& actor, Script& script)
        : runner_(runner), actor_(actor), script_(&script), next_(runner.code + script.next),
          counted_(next_) {}

    /// Returns the tick in which the script goes on, or 0 at its end.
    Time run() {
        while (true) {
            if (const Time wake = steer(); wake != 0) return wake;
            const Instruction& step = *next_++;
            switch (step.code) {
            case Code::vanish: runner_.vanished = true; break;
            case Code::repeat: push(static_cast<Cell>(max(whole(step), 1)), step); break;
            case Code::argument: push(std::bit_cast<Cell>(bounded(evaluate(step))), step); break;
            case Code::enter: open_scope(step, 0); break;
            case Code::leave: close_scope(); break;
            case Code::call:
                open_scope(step, address_of_next());
                jump(step.target);
                break;
            case Code::tail_call:
                if (!step.keeps_scope) replace_scope(step.count);
                jump(step.target);
                break;
            case Code::back:
                if (!script_->scope.nested) {
                    count_steps();
                    return 0;
                }
                jump(close_scope());
                break;
            case Code::shot_speed:
            case Code::shot_direction:
            case Code::fire:
            case Code::fire_scripted:
                if constexpr (!gives_orders) // a volley never fires
                    std::tie(next_, script_) = shoot(runner_, actor_, &step, script_);
                break;
            case Code::accel: accelerate(whole(step)); break;
            default: __builtin_unreachable(); // a goal is read by the instruction before it
            }
        }
    }

    /// Runs the commands that only steer, which is all that most bullets do when they wake. Returns
    /// the tick in which the script goes on, or 0 at a command of another kind.
    Time steer() {
        while (true) {
            const Instruction& step = *next_;
            if (step.code == Code::again) {
                ++next_;
                repeat_again(step);
                continue;
            }
            if (step.code > Code::change_speed) [[unlikely]]
                return 0;
            const std::int64_t ticks = whole(step);
            if (step.code == Code::change_direction) {
                turn(next_[1], ticks);
                next_ += 2;
                if (!step.shares_term) continue;
            }
            if (next_->code == Code::change_speed) {
                change(speed, next_[1], ticks);
                next_ += 2;
                if (!next_[-2].shares_term) continue;
            }
            ++next_; // past a wait
            if (ticks >= 1) [[likely]] {
                leave();
                return later(runner_.now, ticks);
            }
        }
    }

    /// Notes in the script where it has got to, for another interpreter to go on from.
    void leave() {
        script_->next = address_of_next();
        count_steps();
    }

private:
    static constexpr bool gives_orders = std::is_same_v<Actor, VolleyActor>;

    std::uint32_t address_of_next() const {
        return static_cast<std::uint32_t>(next_ - runner_.code);
    }

    // Steps are counted a straight stretch at a time.
    void count_steps() {
        runner_.steps_left -= next_ - counted_;
        if (runner_.steps_left < 0) fail_at(Fault::Kind::steps, next_[-1]);
    }

    void jump(std::uint32_t address) {
        count_steps();
        next_ = counted_ = runner_.code + address;
    }

    void repeat_again(const Instruction& step) {
        if (--script_->stack()[script_->top - 1] > 0) [[likely]] {
            jump(step.target);
        } else {
            --script_->top;
        }
    }

    double evaluate(const Instruction& step) { return runner_.evaluate(step, *script_); }

    std::int64_t whole(const Instruction& step) {
        return step.constant ? step.whole : static_cast<std::int64_t>(evaluate(step));
    }

    void push(Cell cell, const Instruction& step) {
        if (script_->top == script_->capacity) [[unlikely]]
            script_ = &runner_.grow_stack(actor_.script(), step);
        script_->stack()[script_->top++] = cell;
    }

    void open_scope(const Instruction& step, std::uint32_t next) {
        const Cell outer_start = script_->scope.start;
        const Cell outer_count = script_->scope.count;
        const Cell count = step.keeps_scope ? outer_count : step.count;
        for (std::size_t index = 0; step.keeps_scope && index < count; ++index) {
            push(script_->stack()[outer_start + index], step);
        }
        push(Cell{next} << 32 | outer_start << 16 | outer_count << 8 | Cell{script_->scope.nested},
             step);
        set_scope(script_->top - count - 1, count, true);
    }

    /// Returns where the caller goes on.
    std::uint32_t close_scope() {
        const Cell link = script_->stack()[script_->top - 1];
        script_->top = script_->scope.start;
        set_scope(link >> 16, link >> 8, (link & 1) != 0);
        return static_cast<std::uint32_t>(link >> 32);
    }

    void set_scope(Cell start, Cell count, bool nested) {
        script_->scope.start = static_cast<std::uint16_t>(start);
        script_->scope.count = static_cast<std::uint8_t>(count);
        script_->scope.nested = nested;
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

    Order order(const Instruction& goal, std::int64_t ticks) {
        const Term term = Term::starting(runner_.now, ticks);
        if (runner_.draws(goal.value)) return {&goal, 0, actor_.orders.draws++, term};
        return {&goal, evaluate(goal), std::nullopt, term};
    }

    void turn(const Instruction& goal, std::int64_t ticks) {
        if constexpr (gives_orders) {
            actor_.orders.turn = order(goal, ticks);
        } else if constexpr (std::is_same_v<Actor, BulletActor>) {
            runner_.turns.add(actor_.slot, goal.basis, evaluate(goal), ticks);
        } else {
            start_turn(actor_, goal.basis, runner_.aimed(actor_, goal.basis, evaluate(goal)),
                       Term::starting(runner_.now, ticks));
        }
    }

    void change(Quantity quantity, const Instruction& goal, std::int64_t ticks) {
        if constexpr (gives_orders) {
            actor_.orders.changes[quantity] = order(goal, ticks);
        } else {
            change_for(actor_, quantity, goal, evaluate(goal), ticks, runner_.now);
        }
    }

    void accelerate(std::int64_t ticks) {
        for (; next_->code == Code::drift_x || next_->code == Code::drift_y; ++next_)
            change(next_->code == Code::drift_x ? drift_x : drift_y, *next_, ticks);
    }

    Runner& runner_;
    Actor actor_;
    Script* script_;
    const Instruction* next_;
    const Instruction* counted_; ///< steps before this are counted
};

/// Returns the tick in which the script goes on, or 0 if it has ended or met a fault.
template <class Actor>
[[gnu::noinline, gnu::flatten]] Time run_script(Runner& runner, Actor actor, Script& script) try {
    runner.vanished = false;
    if (runner.pattern != script.pattern && !runner.switch_to(script.pattern)) return 0;
    return Interpreter<Actor>{runner, actor, script}.run();
} catch (const Fault& fault) {
    runner.report(fault);
    return 0;
}

} // namespace tama::bullet_engine
