// The parts that effects and tunes are both made of.
#pragma once

#include <tama/math.hpp>
#include <tama/sound.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace tama {

inline constexpr int sample_rate = 48'000;

/// Pitches and slow envelopes are worked out once in this many frames.
inline constexpr int control_frames = 32;

/// One frame of sound; full scale is 1.
struct Stereo {
    float left = 0;
    float right = 0;

    void add(Stereo sound, float gain) {
        left += sound.left * gain;
        right += sound.right * gain;
    }
};

/// The gains for a sound that stands at `pan`, from -1 to 1. In the middle both are `volume`.
inline Stereo panned(float volume, float pan) {
    return {volume * std::min(1.0F, 1 - pan), volume * std::min(1.0F, 1 + pan)};
}

/// The sound at `along`, from 0 to 1, between the middle two of four frames (Catmull-Rom).
inline Stereo between_frames(const std::array<Stereo, 4>& frames, float along) {
    const auto curve = [&](float Stereo::* side) {
        const float a = frames[0].*side;
        const float b = frames[1].*side;
        const float c = frames[2].*side;
        const float d = frames[3].*side;
        return b +
               along / 2 *
                   (c - a + along * (2 * a - 5 * b + 4 * c - d + along * (3 * (b - c) + d - a)));
    };
    return {curve(&Stereo::left), curve(&Stereo::right)};
}

/// Moves `gain` one frame's way toward `wanted`; all the way from 0 to 1 takes 20 ms.
inline float glide(float& gain, float wanted) {
    constexpr float most = 50.0F / sample_rate;
    return gain = std::clamp(wanted, gain - most, gain + most);
}

/// The share of the way to its input that a one-pole filter goes in each frame.
inline float filter_share(float cutoff_hz) {
    return 1 - std::exp(-2 * std::numbers::pi_v<float> * cutoff_hz / sample_rate);
}

/// A vibrato's swing, from -1 to 1.
inline float wobble(float seconds, float hz) { return sin_degrees(360 * hz * seconds); }

/// A wave with no offset. The harsh ones are turned down, so that all seem about equally loud.
class Oscillator {
public:
    Oscillator() = default;
    Oscillator(Wave wave, std::uint32_t seed) : wave_(wave), noise_(seed) {}

    void set_pitch(float hz) {
        // Noise takes sixteen new values in each cycle.
        step_ = wave_ == Wave::noise ? std::min(16 * hz / sample_rate, 1.0F)
                                     : std::min(hz / sample_rate, 0.45F);
    }

    float next() {
        phase_ += step_;
        const bool wrapped = phase_ >= 1;
        if (wrapped) phase_ -= 1;
        switch (wave_) {
        case Wave::square: return 0.6F * pulse(0.5F);
        case Wave::pulse: return 0.6F * pulse(0.25F);
        case Wave::saw: return 0.8F * (2 * phase_ - 1 - rounding(phase_));
        case Wave::triangle: return 1 - 4 * std::abs(phase_ - 0.5F);
        case Wave::sine: return sin_degrees(360 * phase_);
        case Wave::noise: break;
        }
        if (wrapped) noise_ = noise_ * 1'664'525U + 1'013'904'223U;
        return static_cast<float>(static_cast<std::int32_t>(noise_)) * 0x1p-31F;
    }

private:
    /// Rounds off a jump at phase 0 (PolyBLEP). Left sharp, high notes alias into other pitches.
    float rounding(float phase) const {
        if (phase < step_) {
            const float after = 1 - phase / step_;
            return -after * after;
        }
        if (phase <= 1 - step_) return 0;
        const float before = 1 + (phase - 1) / step_;
        return before * before;
    }

    float pulse(float width) const {
        const bool high = phase_ < width;
        const float since_fall = phase_ - width + (high ? 1.0F : 0.0F);
        return (high ? 2.0F : 0.0F) - 2 * width + rounding(phase_) - rounding(since_fall);
    }

    Wave wave_ = Wave::square;
    std::uint32_t noise_ = 0;
    float phase_ = 0;
    float step_ = 0;
};

} // namespace tama
