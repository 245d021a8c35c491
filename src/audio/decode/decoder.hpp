// A sound file's samples, as they are stored.
#pragma once

#include <tama/content.hpp>
#include <tama/error.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tama {

/// Reads bytes that must outlast it. Only opening throws.
class Decoder {
public:
    static constexpr std::size_t most_channels = 8;

    /// In frames.
    struct Loop {
        std::uint64_t start = 0;
        std::uint64_t end = 0; ///< the first that is not played; 0 is the file's end
    };

    struct Format {
        unsigned rate = 0;
        /// A letter for each channel: front `L`, `R` and `C`; side or rear `l`, `r` and `c`; `-`
        /// for the bass effects; `M` for mono.
        std::string layout;
        std::optional<std::uint64_t> frames; ///< as many as it promises, if it says
        bool cut_off = false;                ///< if that shows without decoding
        Loop loop{};                         ///< as the file marks it, which may be wrong
    };

    Decoder() = default;
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;

    /// Writes up to `frames` of interleaved samples, and says how many; 0 at the end.
    virtual std::size_t read(float* samples, std::size_t frames) = 0;
    virtual void rewind() = 0;

    /// Says that `return_to` will want the frame that is next to be read.
    virtual void mark() {}
    virtual void return_to(std::uint64_t marked_frame) = 0;

    const Format& format() const { return format_; }

protected:
    Format format_;
};

using OpenDecoder = std::unique_ptr<Decoder> (*)(File);

std::unique_ptr<Decoder> open_wav(File file);
std::unique_ptr<Decoder> open_vorbis(File file);
std::unique_ptr<Decoder> open_flac(File file);
std::unique_ptr<Decoder> open_mp3(File file);

[[noreturn]] void cannot_play(File file, std::string_view cause);

/// Throws unless it is a rate and a number of channels that we play.
void check_format(File file, std::uint64_t rate, std::uint64_t channels);

/// The order of FLAC's channels, and of a WAV file's that names none.
std::string usual_layout(std::size_t channels);

/// The loop that Vorbis comments such as `LOOPSTART=44100` give, in Ogg and in FLAC.
Decoder::Loop tagged_loop(const std::vector<std::string_view>& comments, unsigned rate);

} // namespace tama
