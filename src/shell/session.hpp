#pragma once

#include "shell/command_line.hpp"
#include "shell/outputs.hpp"
#include "sim/input/script.hpp"
#include "sim/replay/recorder.hpp"
#include "sim/replay/rewinder.hpp"

#include <tama/replay.hpp>
#include <tama/run.hpp>

#include <optional>

namespace tama {

/// The seed that was asked for, or a new one.
std::uint64_t choose_seed(const PlayOptions& options);

/// One run from start to finish as the command line wants it: where its input comes from, when it
/// ends, and what is made of it. It knows no display. Failures throw `Error`.
class Session {
public:
    Session(const GameType& type, PlayOptions options, OptionValues game_options);

    /// Plays a replay up to its end or its first wrong checksum.
    Session(const GameType& type, PlayOptions options, const Replay& replay);

    const Run& run() const { return run_; }
    const PlayOptions& options() const { return options_; }

    /// The game's options as they were given, for playing again.
    const OptionValues& given_options() const { return start_.options; }

    /// Whether the game is over or `--ticks` is reached.
    bool ended() const;

    /// One update. `live` counts unless a script or the bot plays.
    void step(const InputFrame& live);

    /// How many updates there will be at most, if that is known.
    std::optional<std::int64_t> length() const;

    /// Whether people play, so that they can rewind.
    bool live() const { return rewinder_.has_value(); }

    /// Goes back by up to `ticks`, and says by how many.
    std::int64_t rewind(std::int64_t ticks);

    /// Whether the player has rewound.
    bool practice() const { return practice_; }

    /// Records to this path too; call it before the first update. If it throws, `recording` still
    /// works.
    void record_to(const std::string& path);

    /// Ends the recording and saves it. It has no bytes if the run was not recorded.
    const Recorder::Finished& recording();

    /// Starts again from the files as they now are. If they are bad it throws, and nothing changes.
    /// The run can then no longer be replayed, so its recording is dropped.
    void reload();

    /// Completes the outputs; only the first call does anything. Throws if a replay went astray.
    void finish();

private:
    void begin();
    void check_for_progress() const;
    void check_same(const Run& other, std::string_view what) const;

    PlayOptions options_;
    Start start_;
    Run run_;
    std::optional<Script> script_;
    std::optional<Replay> replay_;
    std::optional<Desync> desync_;
    Outputs outputs_;
    std::optional<Recorder> recorder_;
    Recorder::Finished recording_;
    std::optional<Rewinder> rewinder_;
    bool practice_ = false;
    std::int64_t updates_ = 0; ///< unlike the run's ticks, this never goes back
    std::int64_t last_new_input_ = 0;
    bool finished_ = false;
};

} // namespace tama
