#pragma once

#include "sim/bullets/program.hpp"

namespace tama::test {

/// The same pattern, but each of its bullets runs a script of its own.
inline PatternProgram unshared(const PatternProgram& pattern) {
    auto program = std::make_shared<bullet_engine::Program>(*pattern.program);
    for (bullet_engine::Instruction& step : program->code) step.volleys = false;
    return {std::move(program)};
}

} // namespace tama::test
