#include "audio/desk.hpp"

#include <utility>

namespace tama {
namespace {

/// Moves `gain` one frame's way toward `wanted`; all the way from 0 to 1 takes 20 ms.
float glide(float& gain, float wanted) {
    constexpr float most = 50.0F / sample_rate;
    return gain = std::clamp(wanted, gain - most, gain + most);
}

} // namespace

void Desk::start(const Shot& shot) {
    // A sound that is asked for in every tick replaces itself, and leaves the others their
    // channels.
    constexpr int most_of_one_sound = 4;
    Channel* oldest = channels_.data();
    Channel* oldest_alike = nullptr;
    int alike = 0;
    for (Channel& channel : channels_) {
        if (channel.number < oldest->number) oldest = &channel;
        if (channel.number == 0 || channel.shot.id != shot.id) continue;
        if (++alike == 1 || channel.number < oldest_alike->number) oldest_alike = &channel;
    }
    Channel& channel = *(alike >= most_of_one_sound ? oldest_alike : oldest);
    channel = {.shot = shot, .number = ++started_};
    if (shot.clip == nullptr)
        channel.effect = Effect{shot.synth, shot.gain, static_cast<std::uint32_t>(started_), {}};
}

void Desk::render(std::span<Stereo> out, const Controls& controls) {
    if (std::exchange(fresh_, false)) {
        sound_gain_ = controls.sound_gain;
        music_gain_ = controls.music_gain;
    }
    for (std::size_t at = 0; at < out.size(); at += block_frames) {
        const auto block = out.subspan(at, std::min(block_frames, out.size() - at));
        mix_music(block, controls);
        mix_effects(block, controls.sound_gain);
    }
    limiter_.process(out);
}

void Desk::mix_music(std::span<Stereo> out, const Controls& controls) {
    if (piece_ != controls.piece && piece_level_ == 0) {
        piece_ = controls.piece;
        music_ = controls.music;
        if (music_ != nullptr) music_->start(controls.tune);
        if (music_ != nullptr && !controls.paused) piece_level_ = 1;
    }
    const bool wanted = piece_ == controls.piece && !controls.paused && music_ != nullptr;
    std::array<Stereo, block_frames> music{};
    if (wanted || piece_level_ > 0) music_->read(std::span{music}.first(out.size()));
    for (std::size_t i = 0; i < out.size(); ++i) {
        const float level = glide(piece_level_, wanted ? 1 : 0);
        out[i] = {};
        out[i].add(music[i], level * glide(music_gain_, controls.music_gain));
    }
}

void Desk::mix_effects(std::span<Stereo> out, float gain) {
    std::array<Stereo, block_frames> effects{};
    for (Channel& channel : channels_) {
        if (channel.number == 0) continue;
        Clip* clip = channel.shot.clip;
        if (clip == nullptr) {
            channel.effect.mix(std::span{effects}.first(out.size()));
            if (channel.effect.remaining() == 0) channel.number = 0;
        } else {
            const auto frames = clip->frames(channel.position, out.size());
            for (std::size_t i = 0; i < frames.size(); ++i) {
                effects[i].left += frames[i].left * channel.shot.gain.left;
                effects[i].right += frames[i].right * channel.shot.gain.right;
            }
            channel.position += frames.size();
            if (frames.size() < out.size()) channel.number = 0;
        }
    }
    for (std::size_t i = 0; i < out.size(); ++i) out[i].add(effects[i], glide(sound_gain_, gain));
}

} // namespace tama
