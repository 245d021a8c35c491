// A piece of music as docs/sound.md writes it down.
#pragma once

#include <tama/data.hpp>
#include <tama/sound.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tama {

enum class Drum : std::uint8_t { kick, snare, hat, open_hat, tom, crash };

struct Tune {
    static constexpr std::size_t max_voices = 16;

    /// An instrument. Times are in seconds.
    struct Voice {
        std::string name;
        bool drums = false;
        Wave wave = Wave::square;
        float volume = 0.5F;
        float pan = 0;
        float attack = 0.004F;
        float decay = 0.2F;   ///< to fall most of the way to `sustain`
        float sustain = 0.7F; ///< a share of `volume`
        float release = 0.06F;
        float vibrato = 0;     ///< semitones, setting in on long notes
        float cutoff = 12'000; ///< Hz above which it is dulled
        float echo = 0;        ///< the share that comes back
        int arpeggio = 0;      ///< steps for each note of a chord; 0 plays them together
    };

    /// A note or a chord.
    struct Note {
        int start = 0; ///< in steps from its part's start
        int steps = 1;
        int count = 0;
        std::array<std::uint8_t, 8> keys{}; ///< MIDI numbers (60 is middle C), or `Drum`s
    };

    /// What one voice plays in a pattern. It repeats until the pattern ends.
    struct Part {
        int steps = 0;
        std::vector<Note> notes;
    };

    struct Pattern {
        int steps = 0;
        int transpose = 0;                                          ///< semitones
        std::array<std::optional<std::size_t>, max_voices> parts{}; ///< in `Tune::parts`, by voice
    };

    float tempo = 120; ///< beats a minute
    int beat = 4;      ///< steps to a beat
    int bar = 16;      ///< steps to a bar
    float volume = 1;
    std::vector<Voice> voices;
    std::vector<Part> parts;
    std::vector<Pattern> patterns;
    std::vector<std::size_t> order; ///< in `patterns`: the intro, then the loop
    std::size_t loop_start = 0;     ///< in `order`

    double step_seconds() const { return 60.0 / tempo / beat; }
};

/// Throws `Error` with line and cause.
Tune read_tune(const Data& file);

/// One voice's notes in a pattern: a text, or a list of texts. Throws `Error` with line and cause.
Tune::Part read_part(const Data& notes, bool drums, int bar_steps);

} // namespace tama
