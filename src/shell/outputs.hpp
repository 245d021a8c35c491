// What the command line asks to have printed or saved of each run.
#pragma once

#include "shell/command_line.hpp"
#include "shell/session.hpp"

namespace tama {

/// Throws `Error` if an output file could not be written, or is one that `run` has read. It leaves
/// nothing behind.
void try_outputs(const PlayOptions& options, const Run& run);

/// The options for a run after the first. Its files are NAME-2.ext, or the next number that is
/// free.
PlayOptions with_numbered_files(const PlayOptions& options);

/// Gives a session that has had no update an observer for each output and check.
void add_outputs(Session& session, const PlayOptions& options);

} // namespace tama
