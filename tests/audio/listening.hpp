// Measures of a stretch of sound.
#pragma once

#include "audio/oscillator.hpp"

#include <complex>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace tama::test {

using Frames = std::span<const Stereo>;

inline std::size_t frames_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

/// From 32-bit floats.
inline std::vector<Stereo> frames_from(std::string_view bytes) {
    std::vector<Stereo> frames(bytes.size() / sizeof(Stereo));
    if (!frames.empty()) std::memcpy(frames.data(), bytes.data(), frames.size() * sizeof(Stereo));
    return frames;
}

inline Frames between(Frames sound, double from_seconds, double to_seconds) {
    return sound.subspan(frames_in(from_seconds), frames_in(to_seconds - from_seconds));
}

inline float peak(Frames sound) {
    float most = 0;
    for (const Stereo frame : sound)
        most = std::max({most, std::abs(frame.left), std::abs(frame.right)});
    return most;
}

/// The amplitude of one frequency in the left channel.
inline double strength(Frames sound, double hz) {
    const auto turn = std::polar(1.0, 2 * std::numbers::pi * hz / sample_rate);
    std::complex<double> sum;
    for (const Stereo frame : sound) sum = sum * turn + double{frame.left};
    return 2 * std::abs(sum) / static_cast<double>(sound.size());
}

/// What is left of the left channel once its tone is taken out. It must hold whole cycles.
inline std::vector<Stereo> without_tone(Frames sound, double hz) {
    const auto phase = [&](std::size_t i) {
        return std::polar(1.0, 2 * std::numbers::pi * hz * static_cast<double>(i) / sample_rate);
    };
    std::complex<double> tone;
    for (std::size_t i = 0; i < sound.size(); ++i)
        tone += 2.0 * sound[i].left / phase(i) / static_cast<double>(sound.size());
    std::vector<Stereo> rest(sound.size());
    for (std::size_t i = 0; i < sound.size(); ++i)
        rest[i].left = static_cast<float>(sound[i].left - (tone * phase(i)).real());
    return rest;
}

/// In decibels: a tone in the left channel against all else there.
inline double signal_to_noise(Frames sound, double hz) {
    double noise = 0;
    for (const Stereo frame : without_tone(sound, hz)) noise += frame.left * frame.left;
    const double amplitude = strength(sound, hz);
    return 10 * std::log10(amplitude * amplitude / 2 * static_cast<double>(sound.size()) / noise);
}

/// The pitch of a single tone, from its upward crossings of zero; 0 for silence.
inline double pitch(Frames sound) {
    std::size_t first = 0;
    std::size_t last = 0;
    int cycles = -1;
    for (std::size_t i = 1; i < sound.size(); ++i) {
        if (sound[i - 1].left >= 0 || sound[i].left < 0) continue;
        if (++cycles == 0) first = i;
        last = i;
    }
    return cycles < 1 ? 0 : cycles * double{sample_rate} / static_cast<double>(last - first);
}

} // namespace tama::test
