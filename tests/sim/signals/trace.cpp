#include "sim/signals/trace.hpp"

#include "base/strings.hpp"
#include "platform/files.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace tama::test {

Fields fields_of(std::string_view text, std::string_view separators) {
    const auto pieces = split(text, separators);
    return {pieces.begin(), pieces.end()};
}

std::vector<Fields> read_trace(std::string_view file) {
    const std::string text = read_file(source_path("tests/sim/signals/yampa/" + std::string{file}));
    const auto lines = lines_of(text);
    std::vector<Fields> rows;
    for (std::size_t line = 1; line < lines.size(); ++line)
        rows.push_back(fields_of(lines[line], ","));
    if (rows.empty()) throw std::runtime_error("no rows in " + std::string{file});
    return rows;
}

std::vector<Sample> read_case(std::string_view name) {
    std::vector<Sample> samples;
    for (const Fields& row : read_trace("combinators.csv")) {
        if (row[0] == name) samples.push_back({row[2], row[3]});
    }
    if (samples.empty()) throw std::runtime_error("no case " + std::string{name});
    return samples;
}

bool same_output(std::string_view ours, std::string_view theirs) {
    return std::ranges::equal(fields_of(ours, ";|"), fields_of(theirs, ";|"),
                              [](const std::string& left, const std::string& right) {
                                  const auto a = parse_number<double>(left);
                                  const auto b = parse_number<double>(right);
                                  return a && b ? std::abs(*a - *b) <= trace_tolerance
                                                : left == right;
                              });
}

std::string spelled(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number).ptr};
}

} // namespace tama::test
