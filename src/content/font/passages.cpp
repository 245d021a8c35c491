#include "content/font/passages.hpp"

#include <xxhash.h>

#include <array>
#include <bit>

namespace tama {
namespace {

/// `under`, changed to `color` by `coverage` out of 255.
Pixel replaced(Pixel under, Pixel color, Pixel coverage) {
    constexpr Pixel mask = 0x00ff00ff;
    const auto two_channels = [&](int shift) {
        const Pixel sum = (under >> shift & mask) * (255 - coverage) +
                          (color >> shift & mask) * coverage + 0x00800080;
        return ((sum + (sum >> 8 & mask)) >> 8 & mask) << shift;
    };
    return two_channels(0) | two_channels(8);
}

void impress(const Impression& impression, Vec2i corner, Image& page) {
    const Image& image = impression.cached->glyph.image;
    for (int y = 0; y < image.size.y; ++y) {
        const Pixel* from = image.row(y);
        Pixel* to = page.pixels.data() + std::ptrdiff_t{corner.y + y} * page.size.x + corner.x;
        for (int x = 0; x < image.size.x; ++x) {
            if (from[x] != 0) to[x] = replaced(to[x], impression.color, from[x] >> 24);
        }
    }
}

} // namespace

CachedGlyph* Passages::find(std::span<const Impression> impressions) {
    Vec2i low = impressions.front().corner;
    Vec2i high = low;
    for (const auto& [cached, corner, color] : impressions) {
        const Vec2i end = corner + cached->glyph.image.size;
        low = {min(low.x, corner.x), min(low.y, corner.y)};
        high = {max(high.x, end.x), max(high.y, end.y)};
    }
    const Vec2i size = high - low;
    if (max(size.x, size.y) > longest_side) return nullptr;
    std::uint64_t key = 0;
    for (const auto& [cached, corner, color] : impressions) {
        const std::array<std::uint64_t, 4> facts{key, cached->glyph.image.key,
                                                 std::bit_cast<std::uint64_t>(corner), color};
        key = XXH3_64bits(facts.data(), sizeof facts);
    }

    auto found = shown_.find(key);
    if (found == shown_.end()) {
        if (spare_.empty()) {
            found = shown_.try_emplace(key).first;
        } else {
            spare_.back().key() = key;
            found = shown_.insert(std::move(spare_.back())).position;
            spare_.pop_back();
        }
        Glyph& glyph = found->second.glyph;
        const std::size_t count = static_cast<std::size_t>(size.x) * size.y + Image::padding;
        // With room to spare, as the next text will be a little different.
        if (glyph.image.pixels.capacity() < count) glyph.image.pixels.reserve(count + count / 2);
        glyph.image.pixels.assign(count, 0);
        glyph.image.size = size;
        glyph.image.key = key;
        glyph.offset = low;
        found->second.brush = 0;
        for (const Impression& each : impressions) impress(each, each.corner - low, glyph.image);
    }
    found->second.frame = frame_;
    return &found->second;
}

void Passages::next_frame() {
    for (auto item = shown_.begin(); item != shown_.end();) {
        const auto here = item++;
        if (here->second.frame != frame_) spare_.push_back(shown_.extract(here));
    }
    constexpr std::size_t most_spare_pixels = 4 << 20;
    std::size_t pixels = 0;
    std::erase_if(spare_, [&pixels](const Map::node_type& node) {
        const std::size_t room = node.mapped().glyph.image.pixels.capacity();
        if (pixels > most_spare_pixels) return true;
        pixels += room;
        return false;
    });
    ++frame_;
}

} // namespace tama
