#pragma once

#include "audio/clip.hpp"
#include "audio/effect.hpp"
#include "audio/limiter.hpp"

#include <array>
#include <span>

namespace tama {

/// Sums effects and music into the sound that goes to the device. It knows no device or thread, and
/// allocates nothing once made.
class Desk {
public:
    /// An effect to start: a clip, or else the synth.
    struct Shot {
        std::uint64_t id = 0;
        Synth synth;
        Clip* clip = nullptr;
        Stereo gain{1, 1};
    };

    /// How things should stand. The desk fades there, so that nothing clicks.
    struct Controls {
        Source* music = nullptr;
        const Tune* tune = nullptr; ///< for `Source::start`
        unsigned piece = 0;         ///< a change starts the music from its beginning
        bool paused = false;
        float sound_gain = 1;
        float music_gain = 1;
    };

    void start(const Shot& shot);

    /// Overwrites `out` with the next frames.
    void render(std::span<Stereo> out, const Controls& controls);

private:
    struct Channel {
        Shot shot;
        Effect effect;
        std::size_t position = 0; ///< in the clip
        std::uint64_t number = 0; ///< higher for later ones; 0 when free
    };

    void mix_music(std::span<Stereo> out, const Controls& controls);
    void mix_effects(std::span<Stereo> out, float gain);

    static constexpr std::size_t block_frames = 256;

    std::array<Channel, 32> channels_{};
    std::uint64_t started_ = 0;
    Source* music_ = nullptr;
    unsigned piece_ = 0;
    float piece_level_ = 0;
    float sound_gain_ = 0;
    float music_gain_ = 0;
    bool fresh_ = true;
    Limiter limiter_;
};

} // namespace tama
