// Stones through the command line.
#include "sim/signals/trace.hpp"
#include "support/process.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace tama::test {
namespace {

void expect_trace(const char* file, const std::string& actor, const char* start) {
    const std::vector<Fields> rows = read_trace(file);
    const Outcome outcome = run_tama({"play", "stones", "--" + actor, start, "--display", "none",
                                      "--ticks", rows.back()[0], "--trace"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const Fields lines = fields_of(outcome.out, "\n");
    ASSERT_EQ(lines.size(), rows.size() + 1);
    for (std::size_t tick = 0; tick < rows.size(); ++tick) {
        const auto line = nlohmann::json::parse(lines[tick]);
        ASSERT_EQ(line.at("tick"), tick);
        const auto& body = line.at("state").at(actor + "s").at(0);
        std::size_t column = 1;
        for (const char* field : {"x", "y", "vx", "vy"}) {
            ASSERT_EQ(body.at(field).get<double>(), std::stod(rows[tick][column++]))
                << file << ", " << field << " at tick " << tick;
        }
    }
}

TEST(StonesCommand, TheTraceHasYampasNumbers) {
    for (const auto& [file, start] : recorded_stones) expect_trace(file, "stone", start);
    expect_trace("bird.csv", "bird", "-8,6,2.5,0");
}

TEST(StonesCommand, ABadStartIsAUsageError) {
    for (const std::string option : {"--stone", "--bird"}) {
        for (const char* text : {"1,2,3", "nan,0,0,0", "0,0,0,1e300"}) {
            const Outcome outcome = run_tama({"stones", option, text, "--display", "none"});
            EXPECT_EQ(outcome.status, 2) << text;
            EXPECT_NE(outcome.err.find(option), std::string::npos) << outcome.err;
        }
    }
}

} // namespace
} // namespace tama::test
