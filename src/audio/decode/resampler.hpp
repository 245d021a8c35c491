#pragma once

#include "audio/oscillator.hpp"

#include <array>
#include <memory>
#include <span>

struct SpeexResamplerState_;

namespace tama {

/// Brings a stream to `sample_rate`, with no delay. Sound at that rate passes unchanged.
class Resampler {
public:
    explicit Resampler(unsigned rate);

    /// Forgets what came before.
    void restart();

    /// Goes on until one of the two runs out, and leaves in each what is left of it.
    void process(std::span<const Stereo>& in, std::span<Stereo>& out);

private:
    struct Free {
        void operator()(SpeexResamplerState_* state) const;
    };

    /// One for each side, as the library's reset clears only the first channel of a state.
    std::array<std::unique_ptr<SpeexResamplerState_, Free>, 2> sides_;
};

} // namespace tama
