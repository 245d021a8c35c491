#include "audio/decode/decoder.hpp"
#include "audio/decode/miniaudio.hpp"
#include "base/bytes.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace tama {
namespace {

/// A tag after the last frame would make the library distrust that frame.
std::string_view without_end_tags(std::string_view bytes) {
    constexpr std::size_t id3_size = 128;
    constexpr std::size_t ape_edge = 32;
    if (stands_at(bytes, bytes.size() - id3_size, "TAG")) bytes.remove_suffix(id3_size);
    if (const auto footer = bytes.size() - ape_edge; stands_at(bytes, footer, "APETAGEX")) {
        const bool has_header = little_endian(bytes, footer + 20, 4) >> 31 != 0;
        const std::size_t size = little_endian(bytes, footer + 12, 4) + (has_header ? ape_edge : 0);
        bytes.remove_suffix(std::min(size, bytes.size()));
    }
    return bytes;
}

class Mp3Decoder final : public Decoder {
public:
    explicit Mp3Decoder(File file) : stream_(without_end_tags(file.bytes)) {
        rewind();
        const std::size_t frame_length = decode(nullptr);
        if (frame_length == 0) cannot_play(file, "no MP3 sound is found in it");
        format_.rate = frame_.hz;
        format_.layout = usual_layout(frame_.channels);
        const std::size_t used = stream_.size() - rest_.size();
        if (!read_length_tag(stream_.substr(0, used), frame_length)) {
            std::uint64_t frames = frame_length;
            while (const std::size_t more = decode(nullptr)) frames += more;
            format_.frames = frames;
        }
        rewind();
    }

    std::size_t read(float* samples, std::size_t frames) override {
        while (next_ >= count_) {
            next_ -= count_;
            count_ = decode(samples_.data());
            if (count_ == 0) return 0;
        }
        frames = std::min(frames, count_ - next_);
        // Files that were joined can change between mono and stereo.
        const std::size_t stored = frame_.channels;
        for (const std::size_t end = next_ + frames; next_ < end; ++next_)
            for (std::size_t channel = 0; channel < format_.layout.size(); ++channel)
                *samples++ = samples_[next_ * stored + channel % stored];
        return frames;
    }

    void rewind() override {
        ma_dr_mp3dec_init(&state_);
        rest_ = stream_;
        count_ = 0;
        next_ = lead_in_;
    }

    // Each MP3 frame leans on those before it, so the only exact way back is a copy of the state.
    void mark() override { marked_ = {rest_, state_, frame_, samples_, count_, next_}; }
    void return_to(std::uint64_t /*frame*/) override {
        std::tie(rest_, state_, frame_, samples_, count_, next_) = marked_;
    }

private:
    /// The length of the next MP3 frame, or 0 at the end. With null it is only counted.
    std::size_t decode(float* samples) {
        // Searching a large file that holds no frames would take seconds.
        constexpr std::size_t search_limit = 64 << 10;
        for (std::size_t passed = 0; passed < search_limit; passed += frame_.frame_bytes) {
            const int length = ma_dr_mp3dec_decode_frame(
                &state_, reinterpret_cast<const ma_uint8*>(rest_.data()),
                static_cast<int>(std::min(rest_.size(), search_limit)), samples, &frame_);
            rest_.remove_prefix(frame_.frame_bytes);
            if (length > 0 || frame_.frame_bytes == 0) return length;
        }
        rest_ = {};
        return 0;
    }

    /// Most encoders put the length in a silent first frame (the Xing tag), with the silence that
    /// they added at each end (the LAME tag). Left in, that would delay effects and break loops.
    bool read_length_tag(std::string_view first, std::size_t frame_length) {
        std::size_t at = std::min(first.find("Xing"), first.find("Info"));
        if (at == std::string_view::npos) return false;
        const std::uint32_t fields = big_endian(first, at + 4, 4);
        if (fields > 15 || (fields & 1) == 0) return false;
        const std::uint64_t frames = std::uint64_t{big_endian(first, at + 8, 4)} * frame_length;
        if (frames == 0) return false;
        if ((fields & 2) != 0) {
            // Encoders differ on whether the size counts their tags, so it is only a guide.
            const std::uint64_t size = big_endian(first, at + 12, 4);
            if (stream_.size() > size + 4096) return false; // another file was joined to it
            format_.cut_off = stream_.size() < size / 2;
        }
        at += 12 + (fields & 2 ? 4 : 0) + (fields & 4 ? 100 : 0) + (fields & 8 ? 4 : 0);

        constexpr std::uint32_t decoder_delay = 529;
        const std::uint32_t silences = big_endian(first, at + 21, 3);
        const std::uint32_t before = silences >> 12;
        const std::uint32_t after = std::max(silences & 0xfff, decoder_delay);
        lead_in_ = frame_length + before + decoder_delay;
        format_.frames = frames - std::min<std::uint64_t>(before + after, frames);
        return true;
    }

    std::string_view stream_;
    std::string_view rest_;
    std::size_t lead_in_ = 0; ///< frames to pass over
    ma_dr_mp3dec state_{};
    ma_dr_mp3dec_frame_info frame_{};
    std::array<float, MA_DR_MP3_MAX_SAMPLES_PER_FRAME> samples_{};
    std::size_t count_ = 0; ///< of the frames in `samples_`
    std::size_t next_ = 0;
    std::tuple<std::string_view, ma_dr_mp3dec, ma_dr_mp3dec_frame_info, decltype(samples_),
               std::size_t, std::size_t>
        marked_;
};

} // namespace

std::unique_ptr<Decoder> open_mp3(File file) { return std::make_unique<Mp3Decoder>(file); }

} // namespace tama
