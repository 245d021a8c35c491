#include "bullets/program.hpp"

namespace tama::bullet_engine {
namespace {

bool has_goal(const Instruction& step) {
    return step.code == Code::change_direction || step.code == Code::change_speed;
}

bool surely_equal(const Expression& a, const Expression& b) {
    return a.variable < Variable::rand && a.variable == b.variable && a.offset == b.offset &&
           a.factor == b.factor;
}

} // namespace

void mark_shortcuts(std::span<Instruction> code) {
    // Backward, as a step looks at the one after its goal. Every routine ends in a jump.
    for (std::size_t at = code.size(); at-- > 0;) {
        Instruction& step = code[at];
        step.light = step.code <= Code::change_speed && step.value.variable != Variable::formula;
        if (!has_goal(step)) continue;
        const Instruction& goal = code[at + 1];
        step.light = step.light && goal.value.variable != Variable::formula &&
                     (step.code == Code::change_speed || goal.basis != Basis::aim);

        // Patterns mostly turn, change speed and wait for one and the same time.
        const Instruction& after = code[at + 2];
        const bool in_order = after.code == Code::wait || (step.code == Code::change_direction &&
                                                           after.code == Code::change_speed);
        step.shares_term = in_order && after.light && surely_equal(step.value, after.value);
    }
}

} // namespace tama::bullet_engine
