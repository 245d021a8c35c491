#include "audio/clip.hpp"

namespace tama {

Clip::Clip(std::unique_ptr<Source> source) : source_(std::move(source)) {
    frames_.reserve(source_->most_frames());
}

std::span<const Stereo> Clip::frames(std::size_t from, std::size_t count) {
    const std::size_t known = frames_.size();
    const std::size_t wanted = std::min(from + count, source_->most_frames());
    if (wanted > known) {
        frames_.resize(wanted);
        frames_.resize(known + source_->read(std::span{frames_}.subspan(known)));
    }
    return std::span{frames_}.subspan(from, std::min(count, frames_.size() - from));
}

} // namespace tama
