#include "support/row.hpp"

#include <fmt/core.h>
#include <hwy/targets.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace tama::bench {

Row::Row(std::string_view row_name, double goal_ratio, Measure function)
    : name(row_name), goal(goal_ratio), measure(function) {
    all().push_back(this);
}

std::vector<const Row*>& Row::all() {
    static std::vector<const Row*> rows;
    return rows;
}

Result worst_of(const std::vector<std::pair<std::string, Result>>& loads) {
    Result worst = loads.front().second;
    std::string note;
    for (const auto& [name, load] : loads) {
        if (load.peer / load.ours < worst.peer / worst.ours) worst = load;
        note += fmt::format("{}{}: {:.3g} ms, {:.1f}x ({})", note.empty() ? "" : ". ", name,
                            load.ours, load.peer / load.ours, load.note);
    }
    worst.note = note;
    return worst;
}

double seconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double cpu_seconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// A better target has a lower bit.
void leave_out_avx512() { hwy::DisableTargets(HWY_AVX2 - 1); }

double percentile(std::vector<double> samples, double fraction) {
    std::ranges::sort(samples);
    const auto index = static_cast<std::size_t>(fraction * static_cast<double>(samples.size()));
    return samples.at(std::min(index, samples.size() - 1));
}

std::vector<double> interleaved(const std::vector<std::function<double()>>& contenders,
                                int repeats) {
    std::vector<std::vector<double>> samples(contenders.size());
    for (int round = 0; round <= repeats; ++round) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            const double cost = contenders[i]();
            if (round > 0) samples[i].push_back(cost);
        }
    }
    std::vector<double> medians;
    medians.reserve(samples.size());
    for (const auto& costs : samples) medians.push_back(percentile(costs, 0.5));
    return medians;
}

} // namespace tama::bench
