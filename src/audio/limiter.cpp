#include "audio/limiter.hpp"

#include <utility>

namespace tama {

void Limiter::process(std::span<Stereo> frames) {
    constexpr float recovery = 1.005F; // for each block: about 30 dB a second
    for (Stereo& frame : frames) {
        // A WAV file of floats can hold anything; this test is also false for a NaN.
        if (!(std::abs(frame.left) + std::abs(frame.right) < 1e4F)) frame = {};
        peak_ = std::max({peak_, std::abs(frame.left), std::abs(frame.right)});

        const Stereo due = std::exchange(waiting_[position_], frame);
        const float along = static_cast<float>(position_ % block) / block;
        frame = {};
        frame.add(due, gain_from_ + (gain_to_ - gain_from_) * along);

        position_ = (position_ + 1) % delay;
        if (position_ % block != 0) continue;
        // Both ends of the ramp over a block are low enough for that block, so all of it is.
        const float allowed = ceiling / std::max(std::exchange(peak_, 0.0F), ceiling);
        gain_from_ = gain_to_;
        gain_to_ = std::min({gain_to_ * recovery, allowed_, allowed});
        allowed_ = allowed;
    }
}

} // namespace tama
