#pragma once

#include "sim/replay/input_log.hpp"

#include <tama/run.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace tama {

/// What a replay holds, with its rewinds carried out.
struct Recording {
    /// The checksum after `tick` updates.
    struct Check {
        std::int64_t tick = 0;
        std::uint32_t checksum = 0;
    };

    std::string name;
    int format = 0;
    std::string game;
    int rules_version = 0;
    Start start;
    InputLog input;
    std::vector<Check> checks;
    std::optional<std::string> crash;
    bool practice = false;
    bool cut_short = false;
};

/// Throws `Error` with the cause.
Recording read_recording(File file);

} // namespace tama
