#include "signals/trace.hpp"

#include "support/files.hpp"

#include <charconv>
#include <cmath>
#include <fstream>
#include <optional>
#include <stdexcept>

namespace tama::test {

namespace {

std::optional<double> as_number(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc{} && end == text.end() ? std::optional{number} : std::nullopt;
}

} // namespace

Fields split(std::string_view text, std::string_view separators) {
    Fields fields(1);
    for (const char letter : text) {
        if (separators.find(letter) == std::string_view::npos) {
            fields.back() += letter;
        } else {
            fields.emplace_back();
        }
    }
    return fields;
}

std::vector<Fields> read_trace(std::string_view file) {
    std::ifstream stream{source_path("tests/signals/yampa/" + std::string{file})};
    std::vector<Fields> rows;
    std::string line;
    std::getline(stream, line);
    while (std::getline(stream, line)) rows.push_back(split(line, ","));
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
    return std::ranges::equal(split(ours, ";|"), split(theirs, ";|"),
                              [](const std::string& left, const std::string& right) {
                                  const auto a = as_number(left);
                                  const auto b = as_number(right);
                                  return a && b ? std::abs(*a - *b) <= trace_tolerance
                                                : left == right;
                              });
}

std::string spelled(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number).ptr};
}

} // namespace tama::test
