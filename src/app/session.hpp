#pragma once

#include "app/command_line.hpp"
#include "app/outputs.hpp"
#include "core/script.hpp"

#include <tama/run.hpp>

#include <optional>

namespace tama {

/// The seed that was asked for, or a new one.
std::uint64_t choose_seed(const PlayOptions& options);

/// One run from start to finish as the command line wants it: where its input comes from, when it
/// ends, and what is made of it. It knows no display. Failures throw `Error`.
class Session {
public:
    Session(const GameType& type, const PlayOptions& options, OptionValues game_options);

    const Run& run() const { return run_; }

    /// The game's options as they were given, for playing again.
    const OptionValues& given_options() const { return start_.options; }

    /// Whether the game is over or `--ticks` is reached.
    bool ended() const;

    /// One update. `live` counts unless a script or the bot plays.
    void step(const InputFrame& live);

    /// Starts again from the files as they now are. If they are bad it throws, and nothing changes.
    void reload();

    /// Completes the outputs; only the first call does anything.
    void finish();

private:
    void check_same(const Run& other, std::string_view what) const;

    const PlayOptions& options_;
    Start start_;
    Run run_;
    std::optional<Script> script_;
    Outputs outputs_;
    std::int64_t updates_ = 0; ///< unlike the run's ticks, this never goes back
    bool finished_ = false;
};

} // namespace tama
