// What the scripts of one tick share, and the interpreter's rarer paths.
#pragma once

#include "sim/bullets/program.hpp"
#include "sim/bullets/turns.hpp"
#include "sim/bullets/world.hpp"

#include <bit>

namespace tama::bullet_engine {

/// Thrown by a script that cannot go on.
struct Fault {
    enum class Kind : std::uint8_t { steps, bullets, stack, memory, not_finite };

    Kind kind;
    const Instruction* at;
};

[[noreturn, gnu::cold]] void fail_at(Fault::Kind kind, const Instruction& at);

class Runner {
public:
    Runner(World& its_world, const Surroundings& surroundings)
        : world(its_world), now(its_world.pool.now), random(surroundings.random),
          turns(its_world.pool, surroundings.target), surroundings_(surroundings) {
        list(Variable::rank, surroundings.rank);
        list(Variable::none, 0);
        if (!surroundings.fixed_rand) return;
        list(Variable::rand, *surroundings.fixed_rand);
        drawn_ = nothing_drawn;
    }

    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    ~Runner() {
        surroundings_.random = random;
        world.steps += max_steps - steps_left;
    }

    /// Makes ready for a script of this pattern. False if a fault has stopped it.
    bool switch_to(PatternIndex index) {
        if (world.patterns[index].faulted) return false;
        pattern = index;
        program = world.patterns[index].program;
        code = program->code.data();
        return true;
    }

    /// Gives a strand its script. False if there is no room, which stops the pattern.
    bool begin(const EmitterState& emitter, Strand& strand, std::uint32_t start);

    /// Whether a value is `a + b * $rand`, and takes a new draw.
    bool draws(const Expression& value) const { return value.variable == drawn_; }

    double evaluate(const Instruction& step, const Script& script) {
        const Expression& value = step.value;
        if (draws(value)) [[likely]]
            return value.at(random.unit());
        if (value.variable == Variable::formula) [[unlikely]]
            return calculate(step, script);
        return value.at(listed(value.variable, script));
    }

    /// The heading of the target, in [0, 360).
    [[gnu::noinline]] double aim(Vec2d from);

    /// Adds the direction of the target to a value that is aimed.
    template <class Actor>
    double aimed(const Actor& actor, Basis basis, double value) {
        return basis == Basis::aim ? value + aim(actor.position()) : value;
    }

    /// Fires a bullet with the `parent`'s direction and speed of shot.
    [[gnu::noinline]] Slot fire(const Instruction& step, const Script& parent, Vec2 at);

    /// Also gives it a script. Returns the `parent`, which may have moved.
    [[gnu::noinline]] Script& fire_scripted(const Instruction& step, Script& parent, Vec2 at);

    /// Moves a script to where its stack has more room.
    [[gnu::noinline]] Script& grow_stack(std::uint32_t& address, const Instruction& step);

    /// Stops the running pattern.
    [[gnu::cold, gnu::noinline]] void report(const Fault& fault);

    World& world;
    const Time now;
    Random random; ///< a copy, which is quicker to reach
    std::int64_t steps_left = max_steps;

    // Of the script that is running.
    PatternIndex pattern = 0;
    const Program* program = nullptr;
    const Instruction* code = nullptr;
    bool vanished = false; ///< it takes effect when the script next waits or ends

    Turns turns;

private:
    static constexpr auto nothing_drawn = static_cast<Variable>(0xff);

    /// The value of a variable that is not drawn.
    double listed(Variable variable, const Script& script) const {
        const auto index = static_cast<std::size_t>(variable);
        if (index >= script.scope.count) return variables_[index];
        return std::bit_cast<double>(script.stack()[script.scope.start + index]);
    }

    /// The value of an instruction's formula.
    [[gnu::noinline]] double calculate(const Instruction& instruction, const Script& script);

    /// A new script. References to the others no longer hold.
    Script& add_script(std::size_t capacity, const Instruction& step);

    /// Stops the pattern that has filled the pool.
    [[gnu::cold, gnu::noinline]] void make_room_for_bullet(const Instruction& step);

    void list(Variable variable, double value) {
        variables_[static_cast<std::size_t>(variable)] =
            std::abs(value) <= largest_value ? value : 0;
    }

    /// A parameter that was not passed is 1.
    std::array<double, static_cast<std::size_t>(Variable::formula)> variables_{1, 1, 1, 1, 1,
                                                                               1, 1, 1, 1};
    const Surroundings& surroundings_;
    Variable drawn_ = Variable::rand;
    Volleys volleys_;
    std::optional<Vec2d> aimed_from_; ///< where the last aim was taken, as a volley shares one
    double aim_ = 0;
};

} // namespace tama::bullet_engine
