#include "sim/signals/trace.hpp"
#include "support/process.hpp"

#include <gtest/gtest.h>

#include <fstream>

namespace tama::test {
namespace {

Outcome check_syntax(const std::string& file) {
    return run_program(
        {TAMA_COMPILER, "-std=c++20", "-fsyntax-only", "-I", source_path("include"), "-xc++", file},
        {"LC_ALL=C"});
}

TEST(SignalManual, ItsExamplesCompile) {
    std::ifstream page{source_path("docs/signals.md")};
    std::string code;
    bool in_example = false;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("```")) {
            in_example = line == "```cpp";
        } else if (in_example) {
            code += line + "\n";
        }
    }
    ASSERT_FALSE(code.empty());
    const TempFolder folder;
    const Outcome outcome = check_syntax(folder.write("manual.cpp", code));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(SignalMistakes, EachGivesOneShortError) {
    const std::string file = source_path("tests/sim/signals/mistakes.txt");
    std::vector<std::string> expected;
    std::ifstream source{file};
    for (std::string line; std::getline(source, line);) {
        const std::size_t comment = line.find("; // ");
        if (comment != std::string::npos) expected.push_back(line.substr(comment + 5));
    }
    ASSERT_FALSE(expected.empty());

    const Outcome outcome = check_syntax(file);
    Fields errors = fields_of(outcome.err, "\n");
    std::erase_if(
        errors, [](const std::string& line) { return line.find("error: ") == std::string::npos; });
    // Compilers report templates in an order of their own.
    for (const std::string& words : expected) {
        const auto found = std::ranges::find_if(
            errors, [&](const std::string& line) { return line.find(words) != std::string::npos; });
        ASSERT_NE(found, errors.end()) << words << "\n" << outcome.err;
        errors.erase(found);
    }
    EXPECT_EQ(errors, Fields{});
}

} // namespace
} // namespace tama::test
