#pragma once

#include "audio/effect.hpp"
#include "audio/limiter.hpp"
#include "audio/tune_player.hpp"

#include <array>
#include <atomic>
#include <span>
#include <vector>

namespace tama {

/// A recorded effect. Another thread may still be decoding it; whatever plays it waits.
struct Clip {
    std::vector<Stereo> frames; ///< none if the file was damaged
    std::atomic<bool> ready = false;
};

/// Sums effects and music into the sound that goes to the device. It knows no device or thread, and
/// allocates nothing once made.
class Desk {
public:
    /// An effect to start: a clip, or else the synth.
    struct Shot {
        std::uint64_t id = 0;
        Synth synth;
        const Clip* clip = nullptr;
        Stereo gain{1, 1};
    };

    /// How things should stand. The desk fades there, so that nothing clicks.
    struct Controls {
        const Tune* tune = nullptr;
        unsigned piece = 0; ///< a change starts the tune from its beginning
        bool paused = false;
        float sound_gain = 1;
        float music_gain = 1;
    };

    void start(const Shot& shot);

    /// `out` comes in holding recorded music or silence, and goes out as the finished sound.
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
    TunePlayer player_;
    unsigned piece_ = 0;
    float tune_level_ = 0;
    float sound_gain_ = 0;
    float music_gain_ = 0;
    bool fresh_ = true;
    Limiter limiter_;
};

} // namespace tama
