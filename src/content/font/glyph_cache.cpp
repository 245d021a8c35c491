#include "content/font/glyph_cache.hpp"

#include "content/font/arcade_font.hpp"
#include "content/font/typeface.hpp"

#include <bit>

namespace tama {
namespace {

std::size_t bytes_of(const GlyphCache::Entry& entry) {
    return sizeof entry + entry.glyph.image.pixels.size() * sizeof(Pixel);
}

} // namespace

std::size_t GlyphCache::Hash::operator()(const Key& key) const noexcept {
    const GlyphRequest& request = key.request;
    const std::uint64_t style =
        std::bit_cast<std::uint64_t>(request.size) + static_cast<std::uint64_t>(request.weight);
    const std::uint64_t hash = (key.face ^ style * 0x9e3779b97f4a7c15) + request.code;
    return static_cast<std::size_t>(hash ^ hash >> 32);
}

GlyphCache::Entry& GlyphCache::find(const Typeface* face, const GlyphRequest& request) {
    const Key key{face != nullptr ? face->key() : 0, request};
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        Entry entry{face != nullptr ? face->glyph(request) : arcade_glyph(request)};
        found = entries_.emplace(key, std::move(entry)).first;
        bytes_ += bytes_of(found->second);
    }
    found->second.frame = frame_;
    return found->second;
}

void GlyphCache::next_frame() {
    if (bytes_ > budget) {
        std::erase_if(entries_, [this](const auto& item) {
            if (item.second.frame == frame_) return false;
            bytes_ -= bytes_of(item.second);
            return true;
        });
    }
    ++frame_;
}

} // namespace tama
