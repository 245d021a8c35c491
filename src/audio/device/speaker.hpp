#pragma once

#include "audio/device/mixer_library.hpp"
#include "audio/oscillator.hpp"

#include <tama/content.hpp>

#include <functional>
#include <span>
#include <vector>

namespace tama {

/// The audio device and the decoders, which are all that we ask of SDL2_mixer. Its own channels
/// allocate for each panned sound and have no limiter, so effects are mixed by a `Desk`.
/// Any call may take long.
class Speaker {
public:
    /// Runs on the device's thread. The frames hold the music file that is playing, or silence.
    using Finisher = std::function<void(std::span<Stereo>)>;

    explicit Speaker(Finisher finisher);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// False if there is no device; then call nothing else.
    bool is_open() const { return open_; }

    /// A whole WAV or Ogg file. Throws `Error` if it is damaged, or longer than a minute.
    std::vector<Stereo> decode(File file) const;

    /// Plays a file again and again; its bytes must last. Throws `Error` if it is damaged.
    void loop(File file);
    void pause(bool paused) const;
    void stop();

private:
    MixerLibrary mix_;
    Finisher finisher_;
    bool started_ = false;
    bool open_ = false;
    Mix_Music* music_ = nullptr;
};

} // namespace tama
