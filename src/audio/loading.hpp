// Sounds and music from a game's numbers and files. Failures throw `Error` with the cause.
#pragma once

#include "audio/sound_data.hpp"

namespace tama {

SoundData load_sound(const Synth& synth);
SoundData load_sound(File file);
MusicData load_music(File file);
MusicData load_tune(File file);

} // namespace tama
