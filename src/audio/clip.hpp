#pragma once

#include "audio/source.hpp"

#include <memory>
#include <vector>

namespace tama {

/// A recorded effect. Its first play decodes it bit by bit, just as it is needed, so nothing waits;
/// later plays find it here.
class Clip {
public:
    explicit Clip(std::unique_ptr<Source> source);

    /// `count` frames, or fewer at the end.
    std::span<const Stereo> frames(std::size_t from, std::size_t count);

    const Source& source() const { return *source_; }

private:
    std::unique_ptr<Source> source_;
    std::vector<Stereo> frames_;
};

} // namespace tama
