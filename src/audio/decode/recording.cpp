#include "audio/decode/recording.hpp"

#include "audio/decode/decoder.hpp"
#include "audio/decode/resampler.hpp"
#include "audio/source.hpp"
#include "base/bytes.hpp"
#include "base/strings.hpp"

#include <limits>

namespace tama {
namespace {

/// Taggers put ID3 before files of any kind, often with a picture that looks like MP3 frames.
File without_id3(File file) {
    constexpr std::size_t edge = 10;
    while (file.bytes.starts_with("ID3")) {
        std::size_t size = 0;
        for (std::size_t at = 6; at < edge; ++at) size = size << 7 | big_endian(file.bytes, at, 1);
        const bool has_footer = (big_endian(file.bytes, 5, 1) & 0x10) != 0;
        file.bytes.remove_prefix(
            std::min(edge + size + (has_footer ? edge : 0), file.bytes.size()));
    }
    return file;
}

OpenDecoder decoder_for(File file) {
    const std::string_view bytes = without_id3(file).bytes;
    // RIFX is big-endian, and RF64 and Wave64 have longer sizes.
    if (stands_at(bytes, 8, "WAVE") || stands_at(bytes, 24, "wave\xf3\xac")) return open_wav;
    if (bytes.starts_with("fLaC")) return open_flac;
    if (bytes.starts_with("OggS")) return stands_at(bytes, 29, "FLAC") ? open_flac : open_vorbis;
    // MP3 has no mark but each frame's 11 set bits, and the first frame need not come first.
    const bool mp3 = bytes.size() < file.bytes.size() || big_endian(bytes, 0, 2) >> 5 == 0x7ff ||
                     (lower_case(file.name).ends_with(".mp3") && !bytes.empty());
    // Text in UTF-16 starts with those bits too, as would only the long-dead layer I.
    return mp3 && !bytes.starts_with("\xff\xfe") ? open_mp3 : nullptr;
}

/// What a channel adds to each side, as ITU-R BS.775 mixes surround sound down.
Stereo gains_of(char speaker) {
    constexpr float half_power = 0.7071F;
    switch (speaker) {
    case 'M': return {1, 1};
    case 'L': return {1, 0};
    case 'R': return {0, 1};
    case 'C': return {half_power, half_power};
    case 'l': return {half_power, 0};
    case 'r': return {0, half_power};
    case 'c': return {0.5F, 0.5F};
    default: return {};
    }
}

std::size_t at_most(std::size_t count, std::uint64_t limit) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(count, limit));
}

class RecordingSource final : public Source {
public:
    RecordingSource(File file, Recording::Role role, LoopPoints points)
        : bytes_(without_id3(file).bytes), decoder_(decoder_for(file)({file.name, bytes_})),
          format_(decoder_->format()), resampler_(format_.rate),
          loops_(role == Recording::Role::music), length_(format_.frames.value_or(endless)) {
        if (!loops_) {
            // A small file can hold hours, which would not fit in memory.
            const std::uint64_t longest = std::uint64_t{60} * format_.rate;
            if (format_.frames > longest) cannot_play(file, too_long);
            length_ = std::min(length_, longest);
        }
        if (decode() == 0) {
            cannot_play(file, format_.cut_off || format_.frames > 0U
                                  ? "it is cut off or damaged after its header"
                                  : "it holds no sound");
        }
        if (loops_) {
            choose_loop(points);
            loop_head_.reserve(longest_kept_loop + block_frames);
        }
        if (format_.cut_off) set_fault(cut_off);
        start(nullptr);
    }

    void start(const Tune* /*tune*/) override {
        rewind();
        resampler_.restart();
        waiting_ = {};
        given_ = 0;
        end_ = endless;
    }

    std::size_t read(std::span<Stereo> out) override {
        const std::uint64_t first = given_;
        while (!out.empty() && given_ < end_) {
            if (waiting_.empty()) refill();
            out = out.first(at_most(out.size(), end_ - std::min(given_, end_)));
            const std::size_t wanted = out.size();
            resampler_.process(waiting_, out);
            given_ += wanted - out.size();
        }
        return static_cast<std::size_t>(given_ - first);
    }

    std::size_t most_frames() const override {
        return loops_ ? 0 : static_cast<std::size_t>(resampled(length_));
    }

private:
    static constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();
    static constexpr std::size_t block_frames = 256;
    /// A seek can cost as much as thousands of frames, so a loop this short is decoded only once.
    static constexpr std::size_t longest_kept_loop = 4096;
    static constexpr const char* too_long = "an effect lasts up to 60 seconds; load this as music";
    static constexpr const char* cut_off = "it is cut off or damaged, and plays as far as it goes";
    static constexpr const char* bad_loop =
        "its loop points do not lie within it, so all of it repeats";

    std::uint64_t resampled(std::uint64_t frames) const {
        return (frames * sample_rate + format_.rate - 1) / format_.rate;
    }

    void choose_loop(LoopPoints points) {
        const auto frame_at = [this](double seconds) {
            return static_cast<std::uint64_t>(std::llround(seconds * format_.rate));
        };
        const bool given = points.start > 0 || points.end > 0;
        const auto [first, end] =
            given ? Decoder::Loop{frame_at(points.start), frame_at(points.end)} : format_.loop;
        // Editors round an end, or count it in, and so put it a little past the last frame.
        const std::uint64_t last = end > 0 ? std::min(end, length_) : length_;
        if (first >= last || (end > last && end - last > format_.rate / 100))
            return set_fault(bad_loop);
        loop_start_ = first;
        length_ = last;
    }

    void come_round() {
        if (loop_start_ == 0 || decoded_ <= loop_start_) return rewind();
        decoder_->return_to(loop_start_);
        decoded_ = loop_start_;
    }

    void rewind() {
        decoder_->rewind();
        decoded_ = 0;
        loop_head_.clear();
    }

    /// Puts the file's next frames into `block_`, and says how many.
    std::size_t decode() {
        if (loop_start_ > 0 && decoded_ == loop_start_) decoder_->mark();
        const std::uint64_t stop = decoded_ < loop_start_ ? loop_start_ : length_;
        const std::size_t wanted = at_most(block_frames, stop - decoded_);
        std::array<float, block_frames * Decoder::most_channels> samples;
        const std::size_t count = wanted > 0 ? decoder_->read(samples.data(), wanted) : 0;
        block_.fill({});
        const std::size_t channels = format_.layout.size();
        for (std::size_t channel = 0; channel < channels; ++channel) {
            const Stereo gains = gains_of(format_.layout[channel]);
            for (std::size_t i = 0; i < count; ++i)
                block_[i].add(gains, samples[i * channels + channel]);
        }
        decoded_ += count;
        if (count == 0 && wanted > 0 && format_.frames > decoded_) set_fault(cut_off);
        if (!loops_ && !format_.frames && decoded_ == length_) set_fault(too_long);
        return count;
    }

    /// Music comes round again before the resampler, which so finds no seam. After an effect comes
    /// silence, which pushes its last frames out.
    void refill() {
        std::size_t count = end_ == endless ? decode() : 0;
        if (count == 0 && loops_) {
            if (!loop_head_.empty() && loop_head_.size() <= longest_kept_loop) {
                waiting_ = loop_head_;
                return;
            }
            come_round();
            count = decode();
        }
        if (loops_ && decoded_ > loop_start_ && loop_head_.size() <= longest_kept_loop)
            loop_head_.insert(loop_head_.end(), block_.data(), block_.data() + count);
        if (count == 0) end_ = resampled(decoded_);
        waiting_ = std::span{block_}.first(count > 0 ? count : block_frames);
    }

    const std::string bytes_;
    const std::unique_ptr<Decoder> decoder_;
    const Decoder::Format& format_;
    Resampler resampler_;
    const bool loops_;

    // In the file's frames.
    std::uint64_t length_;
    std::uint64_t loop_start_ = 0;
    std::uint64_t decoded_ = 0;
    std::array<Stereo, block_frames> block_{};
    std::vector<Stereo> loop_head_;   ///< the loop's first frames, which may be all of them
    std::span<const Stereo> waiting_; ///< in one of those two

    // In ours.
    std::uint64_t given_ = 0;
    std::uint64_t end_ = endless; ///< once the decoder has reached it
};

} // namespace

bool is_recording(File file) { return decoder_for(file) != nullptr; }

std::unique_ptr<Source> open_recording(File file, Recording::Role role, LoopPoints loop) {
    return std::make_unique<RecordingSource>(file, role, loop);
}

} // namespace tama
