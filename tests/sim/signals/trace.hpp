// Reads the traces recorded from Yampa, and compares signal functions with them.
#pragma once

#include <tama/signal.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace tama::test {

using Fields = std::vector<std::string>;

inline constexpr double trace_tolerance = 1e-9;

/// Each stone's file, and its start as `--stone` takes it.
inline constexpr std::array<std::pair<const char*, const char*>, 3> recorded_stones{
    {{"stone_a.csv", "0,10,2,0"}, {"stone_b.csv", "-5,0,3,12"}, {"stone_c.csv", "1,0,1,-3"}}};

Fields fields_of(std::string_view text, std::string_view separators);

/// The rows below the heading of a file in yampa/.
std::vector<Fields> read_trace(std::string_view file);

struct Sample {
    std::string input;
    std::string output;
};

/// One case of combinators.csv, a sample for each tick. Throws if there is none.
std::vector<Sample> read_case(std::string_view name);

/// Whether two outputs have the same words, and numbers within the tolerance.
bool same_output(std::string_view ours, std::string_view theirs);

std::string spelled(double number);
inline std::string spelled(const std::string& text) { return text; }
inline std::string spelled(signal::Nothing /*nothing*/) { return "*"; }

template <class Value>
std::string spelled(const signal::Event<Value>& event) {
    return event ? spelled(*event) : "-";
}

/// The outputs of a signal function for a list of inputs.
template <class Function>
auto outputs_for(Function function, const std::vector<typename Function::Input>& inputs) {
    std::vector<typename Function::Output> outputs;
    outputs.reserve(inputs.size());
    for (const auto& input : inputs) outputs.push_back(function.step(input));
    return outputs;
}

/// The ticks, up to `last`, in which a signal function with no input gives an event.
template <class Function>
std::vector<int> event_ticks(Function function, int last) {
    std::vector<int> ticks;
    for (int tick = 0; tick <= last; ++tick) {
        if (function.step({})) ticks.push_back(tick);
    }
    return ticks;
}

} // namespace tama::test
