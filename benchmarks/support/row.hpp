// What a benchmark row is, and how it times us beside a peer.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tama::bench {

/// Two costs of the same work, so lower is better.
struct Result {
    double ours = 0;
    double peer = 0;
    std::string peer_name;
    std::string unit;
    std::string note{}; ///< other figures, for the table
};

/// `scale` multiplies the size of the work. A row throws if the two sides' results differ.
using Measure = Result (*)(double scale);

/// Defining one at namespace scope adds a row: `const Row row{"discs", 10, measure_discs};`
struct Row {
    Row(std::string_view row_name, double goal_ratio, Measure function);

    std::string_view name;
    double goal;
    Measure measure;

    static std::vector<const Row*>& all();
};

/// The load with the lowest ratio, and a note of them all.
Result worst_of(const std::vector<std::pair<std::string, Result>>& loads);

/// Seconds that `work` takes on the wall clock.
double seconds(const std::function<void()>& work);

/// Seconds of CPU that `work` takes, over all of this process's threads.
double cpu_seconds(const std::function<void()>& work);

/// From now on the kernels run as on a processor that ends at AVX2.
void leave_out_avx512();

/// The value below which this `fraction` (0 to 1) of the samples lie.
double percentile(std::vector<double> samples, double fraction);

/// Runs the contenders in turn, `repeats` times after one round to warm up, and returns the median
/// of the costs that each returned.
std::vector<double> interleaved(const std::vector<std::function<double()>>& contenders,
                                int repeats = 7);

} // namespace tama::bench
