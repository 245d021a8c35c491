// What the scripts of one tick share, and the interpreter's rarer paths.
#pragma once

#include "bullets/program.hpp"
#include "bullets/world.hpp"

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
        : world(its_world), surroundings_(surroundings) {
        variables[static_cast<std::size_t>(Variable::rank)] = surroundings.rank;
        variables[static_cast<std::size_t>(Variable::none)] = 0;
    }

    /// Gives a strand its script. False if there is no room, which stops the pattern.
    bool begin(const EmitterState& emitter, Strand& strand, std::uint32_t start);

    /// Any but a formula.
    double value_of(Variable variable) {
        if (variable != Variable::rand) return variables[static_cast<std::size_t>(variable)];
        return surroundings_.fixed_rand ? *surroundings_.fixed_rand : surroundings_.random.unit();
    }

    [[gnu::noinline]] double calculate(const Expression& formula);

    /// What a value beyond `largest_value` counts as.
    [[gnu::cold, gnu::noinline]] static double tame(double value, const Instruction& step);

    /// The heading of the target, in [0, 360).
    [[gnu::noinline]] double aim(Vec2d from);

    /// A new script. References to the others no longer hold.
    Script& add_script(std::size_t capacity, const Instruction& step) {
        if (world.scripts.size() > max_script_bytes) fail_at(Fault::Kind::memory, step);
        return world.scripts.add(capacity);
    }

    /// Moves a script to where its stack has more room.
    [[gnu::noinline]] Script& grow_stack(std::uint32_t& address, const Instruction& step);

    /// Stops the pattern that has filled the pool.
    [[gnu::cold, gnu::noinline]] void make_room_for_bullet(const Instruction& step);

    /// Stops the running pattern.
    [[gnu::cold, gnu::noinline]] void report(const Fault& fault);

    World& world;
    std::int64_t steps_left = max_steps;

    // Of the script that is running.
    PatternIndex pattern = 0;
    const PatternProgram* program = nullptr;
    std::array<double, static_cast<std::size_t>(Variable::rand)> variables;

private:
    const Surroundings& surroundings_;
    std::optional<Vec2d> aimed_from_; ///< where the last aim was taken, as a volley shares one
    double aim_ = 0;
};

} // namespace tama::bullet_engine
