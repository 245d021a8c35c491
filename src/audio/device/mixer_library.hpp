#pragma once

#include <SDL.h>
#include <SDL_mixer.h>

namespace tama {

/// The functions of SDL2_mixer that we call. It is loaded when sound is first wanted: linked, it
/// and the eighteen libraries that it needs would add 4 ms to every launch, with sound or without.
/// It stays loaded, as some of those cannot be unloaded safely.
class MixerLibrary {
    void* library_ = SDL_LoadObject("libSDL2_mixer-2.0.so.0");
    bool complete_ = library_ != nullptr;

    template <class Function>
    Function* find(const char* name) {
        void* address = complete_ ? SDL_LoadFunction(library_, name) : nullptr;
        complete_ = address != nullptr;
        return reinterpret_cast<Function*>(address);
    }

public:
    /// False if the library or any function is missing.
    explicit operator bool() const { return complete_; }

#define TAMA_MIXER_FUNCTION(name)                                                                  \
    decltype(Mix_##name)* const name = find<decltype(Mix_##name)>("Mix_" #name)
    TAMA_MIXER_FUNCTION(OpenAudioDevice);
    TAMA_MIXER_FUNCTION(CloseAudio);
    TAMA_MIXER_FUNCTION(Quit);
    TAMA_MIXER_FUNCTION(SetPostMix);
    TAMA_MIXER_FUNCTION(LoadWAV_RW);
    TAMA_MIXER_FUNCTION(FreeChunk);
    TAMA_MIXER_FUNCTION(LoadMUS_RW);
    TAMA_MIXER_FUNCTION(FreeMusic);
    TAMA_MIXER_FUNCTION(MusicDuration);
    TAMA_MIXER_FUNCTION(PlayMusic);
    TAMA_MIXER_FUNCTION(PauseMusic);
    TAMA_MIXER_FUNCTION(ResumeMusic);
#undef TAMA_MIXER_FUNCTION
};

} // namespace tama
