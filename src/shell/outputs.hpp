#pragma once

#include "platform/replacing_file.hpp"
#include "shell/command_line.hpp"
#include "shell/run_animation.hpp"

#include <tama/run.hpp>

#include <optional>

namespace tama {

/// Throws `Error` if an output file could not be written. It leaves nothing behind.
void try_output_paths(PlayOptions options, Vec2 field);

/// The options for a run after the first. Its files are NAME-2.ext, or the next number that is
/// free.
PlayOptions with_numbered_files(const PlayOptions& options);

/// What the command line asks to have printed or saved of one run. Failures throw `Error`.
class Outputs {
public:
    /// Opens the files, so that a bad path is reported before play starts.
    Outputs(const PlayOptions& options, Vec2 field);

    /// Call it with the starting state, and after every update.
    void observe(const Run& run);

    /// `practice` says that the player rewound.
    void finish(const Run& run, bool practice);

private:
    bool trace_;
    bool json_;
    std::optional<ReplacingFile> screenshot_;
    std::optional<RunAnimation> gif_;
};

} // namespace tama
