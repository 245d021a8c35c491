#pragma once

#include "audio/device/mixer.hpp"
#include "platform/replacing_file.hpp"
#include "sim/observer.hpp"

#include <cstdint>
#include <string>

namespace tama {

/// A run's sound as a WAV file: 800 frames for each update, at full volume whatever the player has
/// set, written as it goes.
class RunSound final : public Observer {
public:
    /// All that WAV's 32-bit sizes can count, in whole ticks: 6 hours and 12 minutes.
    static constexpr std::int64_t most_ticks = 1'342'177;

    /// `prints_problems` is for when no other mixer tells of bad sound files.
    RunSound(const std::string& path, bool prints_problems, std::int64_t longest = most_ticks);

    void updating(const Run& /*run*/, const InputFrame& /*input*/) override { updated_ = true; }
    void observe(const Run& run) override;
    void save() override;

private:
    void write_waiting();

    ReplacingFile file_;
    bool prints_problems_;
    std::int64_t longest_;
    Mixer mixer_;
    std::string waiting_; ///< bytes to be written
    std::int64_t ticks_ = 0;
    bool updated_ = false;
};

} // namespace tama
