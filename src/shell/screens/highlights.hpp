#pragma once

#include "platform/clock.hpp"
#include "shell/screens/page.hpp"
#include "sim/replay/input_log.hpp"

#include <tama/run.hpp>

#include <optional>
#include <vector>

namespace tama {

/// How a finished run's score grew, and its best moments, which play in turn. It finds them by
/// playing its input again, a little in each frame.
class Highlights {
public:
    /// Throws `Error` if the game cannot be started again.
    Highlights(const Run& finished, InputLog log);

    void update(Clock& clock);

    /// `record` is the score to measure the run against, or 0. The caption goes under `area`.
    void draw(Page& page, Rect area, std::int64_t record) const;

private:
    static constexpr std::int64_t moment_ticks = 3 * ticks_per_second;
    static constexpr std::int64_t sample_ticks = moment_ticks / 12;
    static constexpr std::size_t most_moments = 3;

    struct Moment {
        Run start;
        std::int64_t end = 0;
        std::int64_t gain = 0;
    };

    void search_on();
    void draw_graph(Page& page, Rect area, std::int64_t record) const;

    InputLog log_;
    Run run_;                          ///< searches, and then plays the moments
    std::optional<Run> stretch_start_; ///< none once the search is over
    std::int64_t brought_; ///< the score that the run began with, on which the graph stands
    std::vector<std::int64_t> scores_; ///< after every `sample_ticks`, and at the end
    std::vector<Moment> moments_; ///< in the order of play; after the search there is one at least
    std::size_t playing_ = 0;
};

} // namespace tama
