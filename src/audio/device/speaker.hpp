// All that the mixer asks of a platform.
#pragma once

#include "audio/oscillator.hpp"

#include <functional>
#include <memory>
#include <span>

namespace tama {

/// The system's sound output, at `sample_rate`. No call waits for a device.
class Speaker {
public:
    /// Overwrites the frames with what is to be heard next. It may be called on any thread, but on
    /// one at a time, and not once the speaker is destroyed.
    using Fill = std::function<void(std::span<Stereo>)>;

    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    virtual ~Speaker() = default;

    /// Whether frames are being asked for, or are just about to be. While they are not, effects are
    /// dropped, so that they do not all sound at once when a device comes.
    virtual bool is_listening() const = 0;
};

/// Each platform's device file has this. It neither fails nor prints: with no device there is
/// silence, until one comes.
std::unique_ptr<Speaker> open_speaker(Speaker::Fill fill);

} // namespace tama
