#pragma once

#include "content/image/image.hpp"
#include "graphics/fours.hpp"

#include <tama/canvas.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace tama {

/// A part of a texture, in one clip, as a frame's sprites show it at any size and angle.
struct SpriteLook {
    detail::SpriteQueue::Source source;
    std::uint32_t clip = 0;
    std::uint32_t earlier = 0; ///< the look that had its hash before
    /// The part's width and height, and the shares of them from the pivot to the centre.
    std::array<float, 4> measures{};
    std::array<std::uint32_t, 16> brushes{}; ///< for each `shrinking`; 0 until one is needed
};

/// A frame has about one look for each part of a sheet, rather than one for each sprite.
class SpriteLooks {
public:
    void clear() { looks_.clear(); }

    SpriteLook& operator[](std::uint32_t index) { return looks_[index]; }

    /// Its index, which may be new.
    [[gnu::always_inline]] std::uint32_t find(const detail::SpriteQueue::Source& source,
                                              std::uint32_t clip) {
        const std::uint64_t mixed =
            std::uint64_t{reinterpret_cast<std::uintptr_t>(source.texture)} * 0x9e3779b97f4a7c15 ^
            source.corner ^ source.corner >> 41 ^ source.size >> 11 ^ source.pivot >> 19 ^ clip;
        std::uint32_t& latest = latest_[mixed * 0xff51afd7ed558ccd >> (64 - hash_bits)];
        // An index that an earlier frame left only leads to looks that do not match.
        std::uint32_t index = latest;
        for (int tries = 0; tries < longest_search && index < looks_.size(); ++tries) {
            const SpriteLook& look = looks_[index];
            if (look.source == source && look.clip == clip) return index;
            index = look.earlier;
        }
        return add(source, clip, latest);
    }

private:
    static constexpr int hash_bits = 12;
    static constexpr int longest_search = 4;

    std::uint32_t add(const detail::SpriteQueue::Source& source, std::uint32_t clip,
                      std::uint32_t& latest);

    std::vector<SpriteLook> looks_;
    std::array<std::uint32_t, 1 << hash_bits> latest_{};
};

/// What a canvas's `queue_` points to.
struct SpriteIntake : detail::SpriteQueue {
    SpriteLooks looks;
};

} // namespace tama
