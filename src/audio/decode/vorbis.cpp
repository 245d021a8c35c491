// Ogg Vorbis by its makers' library. stb_vorbis, which is smaller, turns 5.1 into loud noise.
#include "audio/decode/decoder.hpp"
#include "base/bytes.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>

namespace tama {
namespace {

/// Whether the last page is whole, and marked as the last. To the library, a file that is cut off
/// is only a short one.
bool has_last_page(std::string_view bytes) {
    constexpr std::size_t head = 27;
    const std::size_t page = bytes.rfind({"OggS\0", 5});
    const std::size_t segments = big_endian(bytes, page + head - 1, 1);
    std::size_t end = page + head + segments;
    for (std::size_t i = 0; i < segments; ++i) end += big_endian(bytes, page + head + i, 1);
    return end <= bytes.size() && (big_endian(bytes, page + 5, 1) & 4) != 0;
}

/// Bytes in memory, read as the library reads a file.
struct OggReader {
    std::string_view bytes;
    std::size_t at = 0;

    static std::size_t read(void* out, std::size_t size, std::size_t count, void* self) {
        auto& [bytes, at] = *static_cast<OggReader*>(self);
        const std::size_t copied = bytes.copy(static_cast<char*>(out), size * count, at);
        at += copied;
        return copied / size;
    }

    static int seek(void* self, ogg_int64_t offset, int from) {
        auto& [bytes, at] = *static_cast<OggReader*>(self);
        if (from != SEEK_SET)
            offset += static_cast<ogg_int64_t>(from == SEEK_CUR ? at : bytes.size());
        at = static_cast<std::size_t>(std::clamp<ogg_int64_t>(offset, 0, std::ssize(bytes)));
        return 0;
    }

    static long tell(void* self) { return static_cast<long>(static_cast<OggReader*>(self)->at); }
};

class VorbisDecoder final : public Decoder {
public:
    explicit VorbisDecoder(File file) : reader_{file.bytes} {
        if (stands_at(file.bytes, 28, "OpusHead"))
            cannot_play(file, "it is Ogg Opus; convert it to Ogg Vorbis");
        if (ov_open_callbacks(&reader_, &ogg_, nullptr, 0,
                              {OggReader::read, OggReader::seek, nullptr, OggReader::tell}) != 0)
            cannot_play(file, "its Ogg Vorbis header is damaged or cut off");
        closer_.reset(&ogg_);

        const vorbis_info& first = *ov_info(&ogg_, 0);
        check_format(file, first.rate, first.channels);
        for (int stream = 1; stream < ov_streams(&ogg_); ++stream) {
            const vorbis_info& other = *ov_info(&ogg_, stream);
            if (other.rate != first.rate || other.channels != first.channels)
                cannot_play(file, "it joins Ogg streams that differ in rate or channels");
        }
        constexpr std::array<const char*, most_channels> layouts{
            "M", "LR", "LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrc-", "LCRlrlr-"};
        format_ = {.rate = static_cast<unsigned>(first.rate),
                   .layout = layouts.at(first.channels - 1),
                   .frames = ov_pcm_total(&ogg_, -1),
                   .cut_off = !has_last_page(file.bytes)};
        const vorbis_comment& tags = *ov_comment(&ogg_, 0);
        std::vector<std::string_view> comments(tags.comments);
        for (int i = 0; i < tags.comments; ++i)
            comments[i] = {tags.user_comments[i],
                           static_cast<std::size_t>(tags.comment_lengths[i])};
        format_.loop = tagged_loop(comments, format_.rate);
    }

    std::size_t read(float* samples, std::size_t frames) override {
        float** channels = nullptr;
        long count = OV_HOLE; // a damaged page, which is passed over
        while (count == OV_HOLE)
            count = ov_read_float(&ogg_, &channels, static_cast<int>(frames), nullptr);
        for (long frame = 0; frame < count; ++frame)
            for (std::size_t channel = 0; channel < format_.layout.size(); ++channel)
                *samples++ = channels[channel][frame];
        return std::max(count, 0L);
    }

    void rewind() override { ov_raw_seek(&ogg_, 0); }
    void return_to(std::uint64_t frame) override {
        ov_pcm_seek(&ogg_, static_cast<ogg_int64_t>(frame));
    }

private:
    OggReader reader_;
    OggVorbis_File ogg_{};
    std::unique_ptr<OggVorbis_File, int (*)(OggVorbis_File*)> closer_{nullptr, ov_clear};
};

} // namespace

std::unique_ptr<Decoder> open_vorbis(File file) { return std::make_unique<VorbisDecoder>(file); }

} // namespace tama
