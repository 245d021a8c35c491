// A compiled pattern: instructions for a machine whose stack holds parameters, return links and
// the counters of repeats.
#pragma once

#include "sim/bullets/document.hpp"

#include <tama/pattern.hpp>

#include <optional>

namespace tama::bullet_engine {

enum class Code : std::uint8_t {
    // These first four only steer.
    wait,
    again,            ///< counts a repeat down, and jumps to `target` while it lasts
    change_direction, ///< its value is the term, and a `goal` follows
    change_speed,     ///< likewise

    vanish,
    repeat,         ///< pushes a counter
    argument,       ///< pushes a parameter
    enter,          ///< opens a scope of the last `count` parameters
    leave,          ///< closes it
    call,           ///< opens a scope and jumps to `target`
    tail_call,      ///< replaces the scope and jumps, so that a recursive loop takes no memory
    back,           ///< returns from a call, or ends the script
    shot_speed,     ///< of the next bullet, which is also what `sequence` remembers
    shot_direction, ///< likewise
    fire,           ///< a bullet with no script
    fire_scripted,  ///< a bullet whose script starts at `target`
    goal,
    accel, ///< its value is the term of the drifts that follow
    drift_x,
    drift_y,
};

struct alignas(64) Instruction {
    Code code = Code::back;
    Basis basis = Basis::absolute;
    std::uint8_t count = 0;          ///< parameters that are passed
    bool keeps_scope = false;        ///< the callee or bullet gets the present parameters instead
    bool negated = false;            ///< of a drift
    std::optional<StyleIndex> style; ///< of a bullet; none is its emitter's
    std::uint8_t stack_cells = 0;    ///< what a bullet's script is expected to need
    bool shares_term = false;        ///< with the change of speed or the wait that follows
    bool volleys = false;            ///< the bullets that it fires can share their script
    bool constant = false; ///< its value is known beforehand, and as a whole number is `whole`
    std::uint32_t target = 0;
    Expression value;
    std::int64_t whole = 0;
};

/// Where an instruction came from, for messages.
struct Origin {
    int line = 0;
    std::uint32_t owner = 0; ///< an index into `Program::owners`
};

struct Program {
    std::string file;
    std::vector<Instruction> code;
    std::vector<Operation> operations;
    std::vector<std::uint32_t> tops; ///< where the top actions start
    std::vector<Origin> origins;     ///< one for each instruction
    std::vector<std::string> owners; ///< labelled elements, such as `action 'top'`
    std::vector<std::string> warnings;
};

/// Sets `constant`, `shares_term` and `volleys`.
void mark_shortcuts(Program& program);

} // namespace tama::bullet_engine

namespace tama {

/// One load of a file. Loads share their program, but a fault stops only the one that met it.
struct PatternProgram {
    std::shared_ptr<const bullet_engine::Program> program;
};

} // namespace tama
