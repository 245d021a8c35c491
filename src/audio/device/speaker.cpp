#include "audio/device/speaker.hpp"

#include <memory>

namespace tama {
namespace {

/// ALSA prints a dozen lines about each card that it does not find, over a terminal game's screen.
void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

void quieten_alsa() {
    void* alsa = SDL_LoadObject("libasound.so.2");
    void* set_handler =
        alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr;
    if (set_handler != nullptr)
        reinterpret_cast<int (*)(decltype(ignore_alsa_error)*)>(set_handler)(ignore_alsa_error);
}

SDL_RWops* reader_of(File file) {
    return SDL_RWFromConstMem(file.bytes.data(), static_cast<int>(file.bytes.size()));
}

[[noreturn]] void fail_to_play(File file, std::string_view cause) {
    throw Error({std::string{file.name}}, "cannot be played: " + std::string{cause});
}

} // namespace

Speaker::Speaker(Finisher finisher) : finisher_(std::move(finisher)) {
    quieten_alsa();
    started_ = mix_ && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    constexpr int buffer_frames = 512; // 11 ms
    open_ = started_ &&
            mix_.OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) == 0;
    if (!open_) return;
    mix_.SetPostMix(
        [](void* self, Uint8* bytes, int size) {
            static_cast<Speaker*>(self)->finisher_(
                {reinterpret_cast<Stereo*>(bytes), size / sizeof(Stereo)});
        },
        this);
}

Speaker::~Speaker() {
    if (open_) {
        stop();
        mix_.CloseAudio();
        mix_.SetPostMix(nullptr, nullptr);
        mix_.Quit();
    }
    if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

std::vector<Stereo> Speaker::decode(File file) const {
    // A small Ogg file can hold hours, which would not fit in memory.
    constexpr double longest_seconds = 60;
    const std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> stream{
        mix_.LoadMUS_RW(reader_of(file), SDL_TRUE), mix_.FreeMusic};
    if (stream && mix_.MusicDuration(stream.get()) > longest_seconds)
        fail_to_play(file, "an effect lasts up to 60 seconds; load this as music");

    const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk{
        mix_.LoadWAV_RW(reader_of(file), SDL_TRUE), mix_.FreeChunk};
    if (!chunk) fail_to_play(file, SDL_GetError());
    if (chunk->alen < sizeof(Stereo)) fail_to_play(file, "it holds no sound");
    const auto* frames = reinterpret_cast<const Stereo*>(chunk->abuf);
    return {frames, frames + chunk->alen / sizeof(Stereo)};
}

void Speaker::loop(File file) {
    stop();
    music_ = mix_.LoadMUS_RW(reader_of(file), SDL_TRUE);
    if (music_ == nullptr) fail_to_play(file, SDL_GetError());
    if (mix_.MusicDuration(music_) == 0) fail_to_play(file, "it holds no sound");
    if (mix_.PlayMusic(music_, -1) != 0) fail_to_play(file, SDL_GetError());
}

void Speaker::pause(bool paused) const { (paused ? mix_.PauseMusic : mix_.ResumeMusic)(); }

void Speaker::stop() {
    if (music_ != nullptr) mix_.FreeMusic(music_);
    music_ = nullptr;
}

} // namespace tama
