#pragma once

#include "display/live_input.hpp"
#include "shell/command_line.hpp"

#include <tama/replay.hpp>

#include <memory>

namespace tama {

/// Where a run's input comes from: people, a script, the game's bot or a replay.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// The input of the next update of `run`.
    virtual InputFrame next(const Run& run) = 0;

    /// Whether people give it, so that they can rewind.
    virtual bool live() const { return false; }

    /// The replay that it comes from, if any.
    virtual const Replay* replay() const { return nullptr; }

    /// Up to this update it has input in store, however long it is quiet.
    virtual std::int64_t planned_ticks() const { return 0; }
};

std::unique_ptr<InputSource> live_source(LiveInput& people);
std::unique_ptr<InputSource> replay_source(Replay replay);

/// The script or the bot that the options name; with neither, nobody if there is no display, and
/// null if people are to play. Throws `Error` for a bad script.
std::unique_ptr<InputSource> chosen_source(const PlayOptions& options, const Info& game);

} // namespace tama
