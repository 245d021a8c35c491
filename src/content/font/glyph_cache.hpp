#pragma once

#include "content/font/glyph.hpp"

#include <cstddef>
#include <cstdint>
#include <unordered_map>

namespace tama {

/// The glyphs of every font that have been drawn lately.
class GlyphCache {
public:
    /// Past this many bytes, only what the last frame showed is kept.
    static constexpr std::size_t budget = std::size_t{16} << 20;

    struct Entry {
        Glyph glyph;
        std::uint64_t frame = 0; ///< in which it was last asked for
        std::uint32_t brush = 0; ///< where a draw list last put its brush
    };

    /// With no `face`, from the arcade font. The entry stays where it is until `next_frame`.
    Entry& find(const Typeface* face, const GlyphRequest& request);

    void next_frame();
    std::size_t bytes() const { return bytes_; }

private:
    struct Key {
        std::uint64_t face = 0;
        GlyphRequest request;
        friend bool operator==(const Key&, const Key&) = default;
    };

    struct Hash {
        std::size_t operator()(const Key& key) const noexcept;
    };

    std::unordered_map<Key, Entry, Hash> entries_;
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace tama
