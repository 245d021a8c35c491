#pragma once

#include "content/font/glyph.hpp"
#include "content/font/passages.hpp"
#include "content/font/typeface.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace tama {

/// The glyphs of every font that have been drawn lately.
class GlyphCache {
public:
    /// Past this many bytes, only what the last frame showed is kept.
    static constexpr std::size_t budget = std::size_t{16} << 20;

    using Entry = CachedGlyph;

    GlyphCache();

    /// With no `face`, from the arcade font. The entry stays where it is until `next_frame`.
    Entry& find(const Typeface* face, const GlyphRequest& request) {
        auto* latest = latest_[slot_of(request)];
        if (latest == nullptr || latest->first != Key{face != nullptr ? face->key() : 0, request})
            return look_up(face, request);
        latest->second.frame = frame_;
        return latest->second;
    }

    void next_frame();
    std::size_t bytes() const { return bytes_; }

    Passages passages;

    // Room for the text in hand, which is kept so that drawing allocates nothing.
    std::string joined;
    std::vector<PlacedGlyph> shaped;
    std::array<std::vector<Impression>, 3> layers; ///< shadows, outlines and letters

private:
    struct Key {
        std::uint64_t face = 0;
        GlyphRequest request;
        friend bool operator==(const Key&, const Key&) = default;
    };

    struct Hash {
        std::size_t operator()(const Key& key) const noexcept;
    };

    /// Outlined text asks for a letter and its outline in turn, so they must not share one.
    static std::size_t slot_of(const GlyphRequest& request) {
        return request.code % 128 + (request.outline > 0 ? 128 : 0);
    }

    Entry& look_up(const Typeface* face, const GlyphRequest& request);

    std::unordered_map<Key, Entry, Hash> entries_;
    std::array<std::pair<const Key, Entry>*, 256> latest_{}; ///< a short cut
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace tama
