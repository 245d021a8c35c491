#include "shell/unseen_play.hpp"

#include "platform/process.hpp"
#include "shell/outputs.hpp"
#include "shell/statistics.hpp"

#include <fmt/core.h>

namespace tama {
namespace {

/// One line on a terminal while a GIF is being made.
class ProgressBar {
public:
    explicit ProgressBar(bool wanted) : visible_(wanted && messages_reach_a_terminal()) {}

    void show(std::int64_t tick, std::optional<std::int64_t> total) {
        if (!visible_ || std::chrono::steady_clock::now() < next_) return;
        next_ = std::chrono::steady_clock::now() + std::chrono::milliseconds{100};
        constexpr int width = 25;
        const std::int64_t percent = total ? tick * 100 / *total : 0;
        const auto line = total
                              ? fmt::format(" [{:<{}}] {:3}%",
                                            std::string(percent * width / 100, '#'), width, percent)
                              : fmt::format(": tick {}", tick);
        std::fprintf(stderr, "\rWriting the GIF%s", line.c_str());
    }

    void wipe() const {
        if (visible_) std::fputs("\r\x1b[K", stderr);
    }

private:
    bool visible_;
    std::chrono::steady_clock::time_point next_{};
};

void play_through(Session& session, ProgressBar& bar) {
    constexpr std::int64_t hour = std::int64_t{3600} * ticks_per_second;
    const Run& run = session.run();
    InputFrame last_input;
    std::int64_t quiet_since = session.source().planned_ticks();
    while (!session.ended() && !stop_requested() && (session.has_purpose() || !session.failed())) {
        // A game may wait for a key for ever, and nobody would see that it does.
        if (!session.length()) {
            if (std::exchange(last_input, run.last_input()) != run.last_input())
                quiet_since = max(quiet_since, run.ticks());
            if (run.ticks() - quiet_since >= hour) {
                return session.stop(
                    "the game is not over after an hour of play with no input; give --ticks N");
            }
        }
        bar.show(run.ticks(), session.length());
        session.step();
    }
}

} // namespace

int play_unseen(PreparedRun prepared, const PlayOptions& options,
                const std::function<void(std::string_view)>& complain) {
    // With nothing to save, a closed pipe ends the program quietly, as `--trace | head` expects.
    const SignalWatch signals{options.saves_files()};
    Session session{std::move(prepared.run), std::move(prepared.source), options.ticks};
    add_outputs(session, options);
    ProgressBar bar{!options.gif.empty() && !options.trace};
    const CpuShare cpu;
    std::optional<std::string> crash;
    try {
        play_through(session, bar);
        session.finish();
    } catch (const std::exception& error) {
        session.crashed(crash.emplace(error.what()));
    }
    bar.wipe();
    if (options.stats)
        print_statistics({}, static_cast<double>(session.run().ticks()) / cpu.seconds(), 0, cpu,
                         "none");
    session.save();
    for (const std::string& problem : session.take_problems()) complain(problem);
    if (crash) complain(*crash);
    return crash || session.failed() ? exit_failure : 0;
}

} // namespace tama
