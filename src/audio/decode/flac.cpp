#include "audio/decode/decoder.hpp"
#include "audio/decode/miniaudio.hpp"
#include "base/bytes.hpp"

namespace tama {
namespace {

/// The file's first blocks each have a type and a size. In Ogg the comments begin the second page.
std::vector<std::string_view> flac_comments(std::string_view bytes) {
    std::vector<std::string_view> comments;
    constexpr std::size_t segment_count = 79 + 26; // in the second page's header
    const bool in_ogg = bytes.starts_with("OggS");
    std::size_t at = in_ogg ? segment_count + 1 + big_endian(bytes, segment_count, 1) : 4;
    while (at + 4 < bytes.size()) {
        const std::uint32_t type = big_endian(bytes, at, 1);
        std::string_view block = bytes.substr(at + 4, big_endian(bytes, at + 1, 3));
        at = type < 128 && !in_ogg ? at + 4 + block.size() : bytes.size();
        // The encoder's name and a count come before the comments.
        for (bool first = true; type % 128 == 4 && block.size() > 4; first = false) {
            const std::string_view text = block.substr(4, little_endian(block, 0, 4));
            if (!first) comments.push_back(text);
            block.remove_prefix(std::min(text.size() + (first ? 8 : 4), block.size()));
        }
    }
    return comments;
}

class FlacDecoder final : public Decoder {
public:
    explicit FlacDecoder(File file)
        : flac_(ma_dr_flac_open_memory(file.bytes.data(), file.bytes.size(), nullptr),
                ma_dr_flac_close) {
        if (!flac_) cannot_play(file, "its FLAC header is damaged or cut off");
        check_format(file, flac_->sampleRate, flac_->channels);
        format_.rate = flac_->sampleRate;
        format_.layout = usual_layout(flac_->channels);
        if (flac_->totalPCMFrameCount > 0) format_.frames = flac_->totalPCMFrameCount;
        format_.loop = tagged_loop(flac_comments(file.bytes), format_.rate);
    }

    std::size_t read(float* samples, std::size_t frames) override {
        return static_cast<std::size_t>(
            ma_dr_flac_read_pcm_frames_f32(flac_.get(), frames, samples));
    }

    void rewind() override { ma_dr_flac__seek_to_first_frame(flac_.get()); }
    void return_to(std::uint64_t frame) override {
        ma_dr_flac_seek_to_pcm_frame(flac_.get(), frame);
    }

private:
    std::unique_ptr<ma_dr_flac, void (*)(ma_dr_flac*)> flac_;
};

} // namespace

std::unique_ptr<Decoder> open_flac(File file) { return std::make_unique<FlacDecoder>(file); }

} // namespace tama
