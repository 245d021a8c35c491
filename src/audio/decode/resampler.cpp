#include "audio/decode/resampler.hpp"

#include <speex/speex_resampler.h>

#include <new>

namespace tama {

void Resampler::Free::operator()(SpeexResamplerState* state) const {
    speex_resampler_destroy(state);
}

Resampler::Resampler(unsigned rate) {
    if (rate == sample_rate) return;
    for (auto& side : sides_) {
        side.reset(
            speex_resampler_init(1, rate, sample_rate, SPEEX_RESAMPLER_QUALITY_DESKTOP, nullptr));
        if (!side) throw std::bad_alloc{};
        speex_resampler_set_input_stride(side.get(), 2);
        speex_resampler_set_output_stride(side.get(), 2);
    }
    restart();
}

void Resampler::restart() {
    if (!sides_[0]) return;
    for (auto& side : sides_) {
        speex_resampler_reset_mem(side.get());
        speex_resampler_skip_zeros(side.get());
    }
}

void Resampler::process(std::span<const Stereo>& in, std::span<Stereo>& out) {
    auto taken = static_cast<spx_uint32_t>(std::min(in.size(), out.size()));
    auto given = taken;
    if (sides_[0]) {
        for (std::size_t side = 0; side < sides_.size(); ++side) {
            taken = static_cast<spx_uint32_t>(in.size());
            given = static_cast<spx_uint32_t>(out.size());
            speex_resampler_process_float(sides_[side].get(), 0,
                                          reinterpret_cast<const float*>(in.data()) + side, &taken,
                                          reinterpret_cast<float*>(out.data()) + side, &given);
        }
    } else {
        std::copy_n(in.begin(), taken, out.begin());
    }
    in = in.subspan(taken);
    out = out.subspan(given);
}

} // namespace tama
