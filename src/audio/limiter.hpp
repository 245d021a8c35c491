#pragma once

#include "audio/oscillator.hpp"

#include <array>
#include <span>

namespace tama {

/// Turns the sound down just ahead of a peak and slowly up again, so that it never clips. Anything
/// under the ceiling passes unchanged, `delay` frames later.
class Limiter {
public:
    /// A decibel under full scale, since a device's resampler overshoots a little.
    static constexpr float ceiling = 0.89F;
    static constexpr int delay = 128;

    void process(std::span<Stereo> frames);

private:
    static constexpr int block = delay / 2;

    std::array<Stereo, delay> waiting_{};
    int position_ = 0;
    float peak_ = 0;    ///< of the block coming in
    float allowed_ = 1; ///< the most gain that the block before it can bear
    float gain_from_ = 1;
    float gain_to_ = 1;
};

} // namespace tama
