#pragma once

#include "app/command_line.hpp"
#include "files/replacing_file.hpp"

#include <tama/run.hpp>

#include <optional>

namespace tama {

/// What the command line asks to have printed or saved of one run. Failures throw `Error`.
class Outputs {
public:
    /// Opens the files, so that a bad path is reported before play starts.
    explicit Outputs(const PlayOptions& options);

    /// Call it with the starting state, and after every update.
    void observe(const Run& run);

    void finish(const Run& run);

private:
    bool trace_;
    bool json_;
    std::optional<ReplacingFile> screenshot_;
};

} // namespace tama
