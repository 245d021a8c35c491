#include "audio/decode/decoder.hpp"
#include "audio/decode/miniaudio.hpp"

namespace tama {
namespace {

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
    }

    std::size_t read(float* samples, std::size_t frames) override {
        return static_cast<std::size_t>(
            ma_dr_flac_read_pcm_frames_f32(flac_.get(), frames, samples));
    }

    // The public seek would bring in three ways of searching, which take seconds to compile.
    void rewind() override { ma_dr_flac__seek_to_first_frame(flac_.get()); }

private:
    std::unique_ptr<ma_dr_flac, void (*)(ma_dr_flac*)> flac_;
};

} // namespace

std::unique_ptr<Decoder> open_flac(File file) { return std::make_unique<FlacDecoder>(file); }

} // namespace tama
