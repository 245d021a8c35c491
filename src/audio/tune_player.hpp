#pragma once

#include "audio/effect.hpp"
#include "audio/source.hpp"
#include "audio/tune.hpp"

#include <array>
#include <span>
#include <vector>

namespace tama {

/// Synthesises a tune as it goes, for ever. Only making the player allocates.
class TunePlayer final : public Source {
public:
    TunePlayer();

    void start(const Tune* tune) override;
    std::size_t read(std::span<Stereo> out) override;

private:
    /// One sounding note.
    struct Tone {
        const Tune::Voice* voice = nullptr; ///< null when it is over
        Oscillator oscillator;
        float hz = 0;
        int age = 0;  ///< in frames
        int held = 0; ///< frames until its release
        float level = 0;
        float slope = 0;
        float dulled = 0;

        float envelope(int frames) const;
        void mix(std::span<Stereo> out, std::span<Stereo> echo);
    };

    void begin_step();
    void play(const Tune::Voice& voice, const Tune::Note& note, int steps_in, int transpose);
    void sound(const Tune::Voice& voice, int key, int steps);
    void strike(const Tune::Voice& voice, Drum drum);
    void mix_piece(std::span<Stereo> out);

    static constexpr std::size_t piece_frames = 256;

    const Tune* tune_ = nullptr;
    std::size_t place_ = 0; ///< in the tune's order
    int step_ = 0;          ///< the next, in that pattern
    double until_step_ = 0; ///< frames
    std::uint32_t seed_ = 0;
    std::array<Tone, 48> tones_{};
    std::array<Effect, 16> drums_{};
    std::vector<Stereo> echo_;
    std::size_t echo_at_ = 0;
    Stereo echo_dulled_;
};

} // namespace tama
