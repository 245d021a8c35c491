// Sound files for tests, made by the tools that people make them with.
#pragma once

#include "audio/device/mixer.hpp"
#include "audio/listening.hpp"
#include "audio/loading.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace tama::test {

using Role = Recording::Role;

/// The file "out" that a shell script leaves. There `tone RATE CHANNELS FILE...` has sox write a
/// fifth of a second of 1 kHz at amplitude 0.5, and "in.wav" holds that at 44.1 kHz in stereo.
inline std::string made_by(const std::string& script) {
    const TempFolder folder;
    const std::string start = "set -e; cd '" + folder.path() + R"('
        tone() { r=$1 c=$2; shift 2; sox -D -r $r -c $c -n "$@" synth 0.2 sine 1000 vol 0.5; }
        tone 44100 2 -b 16 in.wav
        )";
    const Outcome outcome = run_program({"/bin/sh", "-c", start + script});
    EXPECT_EQ(outcome.status, 0) << script << '\n' << outcome.err;
    return folder.read("out");
}

inline std::vector<Stereo> rendered(Mixer& mixer, double seconds) {
    std::vector<Stereo> sound(frames_in(seconds));
    mixer.render(sound);
    return sound;
}

inline void play(Mixer& mixer, const SoundData& sound) {
    mixer.play(std::array{Cue{Sound{&sound}}});
}

inline void play(Mixer& mixer, File file, Role role) {
    if (role == Role::effect) return play(mixer, load_sound(file));
    const MusicData piece = load_music(file);
    mixer.set_music(Music{&piece});
}

struct Hearing {
    std::vector<Stereo> sound;
    std::vector<std::string> problems;
};

/// The first second of a file.
inline Hearing hear(File file, Role role) {
    Mixer mixer;
    play(mixer, file, role);
    return {rendered(mixer, 1), mixer.take_problems()};
}

} // namespace tama::test
