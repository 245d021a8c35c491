#pragma once

#include <tama/handle.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace tama {

enum class Wave : std::uint8_t { square, pulse, triangle, saw, sine, noise };

/// A sound effect made from a few numbers.
struct Synth {
    Wave wave = Wave::square;
    float pitch = 440;            ///< Hz at the start
    float end_pitch = 0;          ///< Hz that it slides to; 0 keeps the pitch
    float seconds = 0.1F;         ///< it fades out over this time
    float volume = 0.5F;          ///< 0 to 1
    float attack = 0.002F;        ///< seconds to reach full volume
    float vibrato = 0;            ///< depth in semitones
    std::array<float, 6> notes{}; ///< semitones above the pitch, played in turn; empty for one note
};

struct SoundData;
struct MusicData;

/// An effect from `Setup::sound`, played with `Tick::play`. An empty handle is silent.
using Sound = Handle<SoundData>;

/// A looping piece from `Setup::music`; it plays while the game's `music()` returns it.
using Music = Handle<MusicData>;

struct Cue {
    Sound sound;
    float volume = 1;
    float pan = 0;
};

/// The effects asked for in one tick. Asking twice for one sound plays it once, at the louder.
class Cues {
public:
    void add(Cue cue);
    void clear() { count_ = 0; }
    std::span<const Cue> list() const { return {cues_.data(), count_}; }

private:
    std::array<Cue, 16> cues_{};
    std::size_t count_ = 0;
};

} // namespace tama
