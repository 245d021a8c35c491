#include "content/font/glyph_cache.hpp"

#include "content/font/arcade_font.hpp"
#include "content/font/outline.hpp"

#include <bit>

namespace tama {
namespace {

std::size_t bytes_of(const GlyphCache::Entry& entry) {
    const Image& image = entry.glyph.image;
    return sizeof entry + (image.pixels.size() + image.squares.size()) * sizeof(Pixel);
}

void add_squares(Image& image) {
    constexpr int longest_side = 96;
    if (image.size == Vec2i{} || max(image.size.x, image.size.y) > longest_side) return;
    const int width = image.size.x + 2;
    image.squares.resize(static_cast<std::size_t>(width) * (image.size.y + 2));
    Vec2i low = image.size;
    Vec2i high;
    for (int y = 0; y < image.size.y; ++y) {
        std::uint32_t* above = image.squares.data() + std::ptrdiff_t{y} * width;
        for (int x = 0; x < image.size.x; ++x) {
            const Pixel coverage = image.row(y)[x] >> 24;
            if (coverage == 0) continue;
            low = {min(low.x, x), min(low.y, y)};
            high = {max(high.x, x + 1), y + 1};
            above[x] |= coverage << 24;
            above[x + 1] |= coverage << 16;
            above[width + x] |= coverage << 8;
            above[width + x + 1] |= coverage;
        }
    }
    image.ink = Rect::around((low + high).as<float>() / 2, (high - low).as<float>());
}

} // namespace

GlyphCache::GlyphCache() {
    constexpr std::size_t usual_text = 256;
    joined.reserve(usual_text);
    shaped.reserve(usual_text);
    for (std::vector<Impression>& layer : layers) layer.reserve(usual_text);
}

std::size_t GlyphCache::Hash::operator()(const Key& key) const noexcept {
    const GlyphRequest& request = key.request;
    const std::uint64_t style = std::bit_cast<std::uint64_t>(request.size) +
                                static_cast<std::uint64_t>(request.weight) +
                                std::bit_cast<std::uint32_t>(request.outline);
    const std::uint64_t hash = (key.face ^ style * 0x9e3779b97f4a7c15) + request.code;
    return static_cast<std::size_t>(hash ^ hash >> 32);
}

GlyphCache::Entry& GlyphCache::look_up(const Typeface* face, const GlyphRequest& request) {
    const Key key{face != nullptr ? face->key() : 0, request};
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        Entry entry{face != nullptr ? face->glyph(request) : arcade_glyph(request)};
        if (request.outline > 0) entry.glyph = outlined(entry.glyph, request.outline);
        add_squares(entry.glyph.image);
        found = entries_.emplace(key, std::move(entry)).first;
        bytes_ += bytes_of(found->second);
    }
    latest_[slot_of(request)] = &*found;
    found->second.frame = frame_;
    return found->second;
}

void GlyphCache::next_frame() {
    if (bytes_ > budget) {
        latest_ = {};
        std::erase_if(entries_, [this](const auto& item) {
            if (item.second.frame == frame_) return false;
            bytes_ -= bytes_of(item.second);
            return true;
        });
    }
    passages.next_frame();
    ++frame_;
}

} // namespace tama
