#include "audio/decode/decoder.hpp"
#include "audio/decode/miniaudio.hpp"
#include "base/bytes.hpp"

#include <fmt/format.h>

namespace tama {
namespace {

/// What the library passes over, or keeps to itself when it refuses a file.
struct WavHeader {
    std::optional<ma_dr_wav_fmt> format;
    std::uint32_t fact_frames = 0;

    static ma_uint64 note(void* self, ma_dr_wav_read_proc read, ma_dr_wav_seek_proc /*seek*/,
                          void* file, const ma_dr_wav_chunk_header* chunk,
                          ma_dr_wav_container /*container*/, const ma_dr_wav_fmt* so_far) {
        auto& header = *static_cast<WavHeader*>(self);
        if (ma_dr_wav_fourcc_equal(chunk->id.fourcc, "data") && so_far->formatTag != 0)
            header.format = *so_far;
        if (!ma_dr_wav_fourcc_equal(chunk->id.fourcc, "fact")) return 0;
        char bytes[4]{};
        const std::size_t count = read(file, bytes, sizeof bytes);
        header.fact_frames = little_endian({bytes, count}, 0, 4);
        return count;
    }
};

/// The channels stand in the order of the mask's bits.
std::string layout_of_mask(std::uint32_t mask, std::size_t channels) {
    constexpr std::string_view speakers = "LRC-lrLRclrclCrlcr";
    std::string layout;
    for (std::size_t bit = 0; bit < speakers.size(); ++bit)
        if ((mask >> bit & 1) != 0) layout += speakers[bit];
    return channels > 2 && layout.size() == channels ? layout : usual_layout(channels);
}

/// The first loop of a sampler chunk, which most often stands after the sound.
Decoder::Loop sampler_loop(std::string_view bytes) {
    constexpr std::size_t head = 8;
    constexpr std::size_t with_one_loop = 60;
    for (std::size_t at = 12; bytes.starts_with("RIFF") && at + head < bytes.size();) {
        const std::string_view chunk = bytes.substr(at + head, little_endian(bytes, at + 4, 4));
        if (stands_at(bytes, at, "smpl") && chunk.size() >= with_one_loop &&
            little_endian(chunk, 28, 4) > 0) {
            const std::uint64_t last = little_endian(chunk, 48, 4);
            return {little_endian(chunk, 44, 4), last > 0 ? last + 1 : 0};
        }
        at += head + chunk.size() + chunk.size() % 2;
    }
    return {};
}

class WavDecoder final : public Decoder {
public:
    explicit WavDecoder(File file) {
        WavHeader header;
        const bool opened = ma_dr_wav_init_memory_ex(&wav_, file.bytes.data(), file.bytes.size(),
                                                     WavHeader::note, &header, 0, nullptr) != 0;
        if (header.format) check_format(file, header.format->sampleRate, header.format->channels);
        if (header.format) check_encoding(file, ma_dr_wav_fmt_get_format(&*header.format));
        if (!opened || !header.format) cannot_play(file, "its WAV header is damaged or cut off");
        format_.rate = wav_.sampleRate;
        format_.layout = layout_of_mask(wav_.fmt.channelMask, wav_.channels);
        find_length(file.bytes, header.fact_frames);
        format_.loop = sampler_loop(file.bytes);
    }

    std::size_t read(float* samples, std::size_t frames) override {
        return static_cast<std::size_t>(ma_dr_wav_read_pcm_frames_f32(&wav_, frames, samples));
    }

    void rewind() override { ma_dr_wav_seek_to_first_pcm_frame(&wav_); }

    void return_to(std::uint64_t frame) override {
        rewind();
        ma_dr_wav_seek_to_pcm_frame(&wav_, frame);
    }

private:
    static void check_encoding(File file, unsigned tag) {
        for (const unsigned known :
             {MA_DR_WAVE_FORMAT_PCM, MA_DR_WAVE_FORMAT_IEEE_FLOAT, MA_DR_WAVE_FORMAT_ALAW,
              MA_DR_WAVE_FORMAT_MULAW, MA_DR_WAVE_FORMAT_ADPCM, MA_DR_WAVE_FORMAT_DVI_ADPCM})
            if (tag == known) return;
        cannot_play(file, fmt::format("its encoding ({:#x}) is not PCM, float, A-law, mu-law or "
                                      "ADPCM; save it as PCM",
                                      tag));
    }

    /// How many frames are in so many bytes of the data chunk.
    std::uint64_t frames_in(std::uint64_t bytes) {
        if (!ma_dr_wav__is_compressed_format_tag(wav_.translatedFormatTag))
            return bytes / ma_dr_wav_get_bytes_per_pcm_frame(&wav_);
        // A block's header holds one or two frames, and each byte after it two samples.
        const bool microsoft = wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_ADPCM;
        const std::uint64_t head = (microsoft ? 7U : 4U) * wav_.channels;
        const auto in_block = [&](std::uint64_t size) -> std::uint64_t {
            return size < head ? 0 : (size - head) * 2 / wav_.channels + (microsoft ? 2 : 1);
        };
        const std::uint64_t block = wav_.fmt.blockAlign;
        return bytes / block * in_block(block) + in_block(bytes % block);
    }

    void find_length(std::string_view bytes, std::uint64_t fact_frames) {
        const std::uint64_t present = bytes.size() - wav_.dataChunkDataPos;
        std::uint64_t size = wav_.dataChunkDataSize;
        // What is written to a pipe cannot know its length, and gives none or a huge one.
        const bool open_ended =
            size >= 0x7f00'0000 || (size == 0 && little_endian(bytes, 4, 4) + 8 != bytes.size());
        format_.cut_off = !open_ended && size > present;
        if (open_ended || format_.cut_off) size = present;

        // ADPCM fills up its last block, which would click in a loop.
        std::uint64_t frames = frames_in(size);
        if (fact_frames > 0 && fact_frames < frames &&
            frames - fact_frames < frames_in(wav_.fmt.blockAlign))
            frames = fact_frames;
        format_.frames = wav_.totalPCMFrameCount = frames;
        wav_.bytesRemaining = wav_.dataChunkDataSize = size;
    }

    ma_dr_wav wav_{}; ///< reading from memory with no metadata, it owns nothing
};

} // namespace

std::unique_ptr<Decoder> open_wav(File file) { return std::make_unique<WavDecoder>(file); }

} // namespace tama
