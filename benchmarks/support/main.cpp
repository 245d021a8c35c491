#include "sim/state_json.hpp"
#include "support/row.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

using tama::bench::Result;
using tama::bench::Row;

void print_row(const Row& row, const Result& result, bool json) {
    const double ratio = result.peer / result.ours;
    if (json) {
        fmt::print(
            R"({{"name":"{}","ours":{:.5g},"peer":{:.5g},"peer_name":{},"unit":{},"ratio":{:.4g}}})"
            "\n",
            row.name, result.ours, result.peer, tama::json_string(result.peer_name),
            tama::json_string(result.unit), ratio);
        return;
    }
    fmt::print("{:<17}{:>10.4g}{:>10.4g}{:>9.2f}x{:>7}x {:<6} {}, against {}\n", row.name,
               result.ours, result.peer, ratio, row.goal, ratio >= row.goal ? "met" : "short",
               result.unit, result.peer_name);
    if (!result.note.empty()) fmt::print("{:<17}{}\n", "", result.note);
}

/// Each row gets a process, so that one's drivers, threads and heap cannot colour the next.
bool measure_apart(const Row& row, double scale, bool json) {
    std::fflush(stdout);
    if (const pid_t child = fork(); child != 0) {
        int status = 1;
        return child > 0 && waitpid(child, &status, 0) == child && status == 0;
    }
    try {
        print_row(row, row.measure(scale), json);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", row.name, error.what());
        std::exit(1);
    }
    std::exit(0);
}

} // namespace

int main(int argc, char** argv) {
    std::vector<const Row*> rows = Row::all();
    std::ranges::sort(rows, {}, &Row::name);
    std::vector<std::string> known;
    known.reserve(rows.size());
    for (const Row* row : rows) known.emplace_back(row->name);

    std::vector<std::string> names;
    bool json = false;
    double scale = 1;
    CLI::App app{"Measures tama beside its peers. A higher ratio is better for tama.", "bench"};
    app.add_option("NAME", names, "Rows to run; all by default")->check(CLI::IsMember(known));
    app.add_flag("--json", json, "Print one JSON line for each row");
    app.add_option("--scale", scale, "Multiply the size of the work")
        ->check(CLI::Range(0.01, 100.0));
    app.add_flag_callback("--no-avx512", tama::bench::leave_out_avx512,
                          "Run the kernels as on a processor that ends at AVX2");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    if (!json) fmt::print("{:<17}{:>10}{:>10}{:>10}{:>8}\n", "", "tama", "peer", "ratio", "goal");
    bool all_ran = true;
    for (const Row* row : rows) {
        if (!names.empty() && std::ranges::count(names, row->name) == 0) continue;
        all_ran = measure_apart(*row, scale, json) && all_ran;
    }
    return all_ran ? 0 : 1;
}
