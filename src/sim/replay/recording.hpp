#pragma once

#include <tama/run.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace tama {

/// What a replay holds, with its rewinds carried out.
struct Recording {
    /// The input from the update `tick` up to the next change.
    struct Change {
        std::int32_t tick = 0;
        InputFrame input;
    };

    /// The checksum after `tick` updates.
    struct Check {
        std::int32_t tick = 0;
        std::uint32_t checksum = 0;
    };

    std::string name;
    std::string game;
    int rules_version = 0;
    Start start;
    std::vector<Change> changes{Change{}};
    std::vector<Check> checks;
    std::int32_t ticks = 0;
    bool practice = false;
    bool cut_short = false;
};

/// Throws `Error` with the cause.
Recording read_recording(File file);

} // namespace tama
