#pragma once

#include "sim/bullets/program.hpp"

namespace tama::test {

/// The same pattern, but each of its bullets runs a script of its own.
inline PatternProgram unshared(PatternProgram program) {
    for (bullet_engine::Instruction& step : program.code) step.volleys = false;
    return program;
}

} // namespace tama::test
