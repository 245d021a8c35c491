#include "content/font/glyph_cache.hpp"

#include "content/font/arcade_font.hpp"
#include "content/font/outline.hpp"

#include <bit>

namespace tama {
namespace {

std::size_t bytes_of(const GlyphCache::Entry& entry) {
    const Image& image = entry.glyph.image;
    return sizeof entry + (image.pixels.size() + image.stacks.size()) * sizeof(Pixel);
}

void add_stacks(Image& image) {
    constexpr int longest_side = 96;
    constexpr int border = Image::stack_border;
    if (image.size == Vec2i{} || max(image.size.x, image.size.y) > longest_side) return;
    const std::ptrdiff_t width = image.stacks_size().x;
    image.stacks.resize(static_cast<std::size_t>(width * image.stacks_size().y + border));
    Vec2i low = image.size;
    Vec2i high;
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const Pixel coverage = image.row(y)[x] >> 24;
            if (coverage == 0) continue;
            low = {min(low.x, x), min(low.y, y)};
            high = {max(high.x, x + 1), y + 1};
            for (int up = 0; up <= border; ++up)
                image.stacks[(y + border - up) * width + x + border] |= coverage << 8 * up;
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
        add_stacks(entry.glyph.image);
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
