#include "sim/bullets/program.hpp"

#include <algorithm>
#include <map>

namespace tama::bullet_engine {
namespace {

bool has_goal(const Instruction& step) {
    return step.code == Code::change_direction || step.code == Code::change_speed;
}

bool surely_equal(const Expression& a, const Expression& b) {
    return a.variable < Variable::rand && a.variable == b.variable && a.offset == b.offset &&
           a.factor == b.factor;
}

void mark_terms(std::span<Instruction> code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        Instruction& step = code[at];
        step.constant = step.value.variable == Variable::none;
        if (step.constant) step.whole = static_cast<std::int64_t>(step.value.at(0));
        if (!has_goal(step)) continue;

        // Patterns mostly turn, change speed and wait for one and the same time.
        const Instruction& after = code[at + 2]; // there is one, as every routine ends in a jump
        const bool in_order = after.code == Code::wait || (step.code == Code::change_direction &&
                                                           after.code == Code::change_speed);
        step.shares_term = in_order && surely_equal(step.value, after.value);
    }
}

/// Whether a step comes to the same for every bullet of a volley, or to an `Order`.
bool suits_volley(const Instruction& step, std::span<const Operation> operations) {
    const Expression& value = step.value;
    if (step.code == Code::fire || step.code == Code::fire_scripted) return false;
    if (value.variable == Variable::rand)
        return step.code == Code::goal || step.code == Code::drift_x || step.code == Code::drift_y;
    return value.variable != Variable::formula ||
           std::ranges::none_of(
               operations.subspan(value.first, value.size), [](const Operation& each) {
                   return each.kind == Operation::Kind::variable && each.variable == Variable::rand;
               });
}

void mark_volleys(Program& program) {
    std::vector<Instruction>& code = program.code;
    std::multimap<std::size_t, std::size_t> jumps_to;
    std::vector<std::size_t> pending;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const Instruction& step = code[at];
        if (step.code == Code::call || step.code == Code::tail_call)
            jumps_to.emplace(step.target, at);
        if (!suits_volley(step, program.operations)) pending.push_back(at);
    }
    // Backward from the steps that suit no volley, to all that lead to one. A repeat's jump needs
    // no following, as whatever reaches it has come through the steps that it goes back to.
    std::vector<bool> solo(code.size());
    while (!pending.empty()) {
        const std::size_t at = pending.back();
        pending.pop_back();
        if (solo[at]) continue;
        solo[at] = true;
        if (at > 0 && code[at - 1].code != Code::back && code[at - 1].code != Code::tail_call)
            pending.push_back(at - 1);
        for (auto [jump, end] = jumps_to.equal_range(at); jump != end; ++jump)
            pending.push_back(jump->second);
    }
    for (Instruction& step : code)
        step.volleys = step.code == Code::fire_scripted && !solo[step.target];
}

} // namespace

void mark_shortcuts(Program& program) {
    mark_terms(program.code);
    mark_volleys(program);
}

} // namespace tama::bullet_engine
