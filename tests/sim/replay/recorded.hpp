// Short ways to make replays.
#pragma once

#include "sim/replay/recorder.hpp"

namespace tama::test {

inline void record_step(Recorder& recorder, Run& run, const InputFrame& input) {
    recorder.updating(run, input);
    run.step(input);
    recorder.observe(run);
}

inline std::string finished_bytes(Recorder& recorder, const Run& run) {
    recorder.finish(run);
    recorder.save();
    return recorder.bytes();
}

/// A finished file that holds these bytes as its records.
inline std::string pack_replay(std::string_view records) {
    return std::string{Packer{}.finish(records)};
}

} // namespace tama::test
