#include "content/font/passages.hpp"

#include <xxhash.h>

#include <array>
#include <bit>
#include <cstring>

namespace tama {
namespace {

using FourPixels [[gnu::vector_size(16)]] = Pixel;

/// `under`, changed to `color` by `coverage` out of 255, which is in each of a pixel's bytes.
FourPixels replaced(FourPixels under, Pixel color, FourPixels coverage) {
    using Halves [[gnu::vector_size(16)]] = std::uint16_t;
    const auto halves = [](FourPixels four) { return std::bit_cast<Halves>(four & 0x00ff00ff); };
    const auto two_channels = [&](int shift) {
        const Halves sum = halves(under >> shift) * halves(~coverage) +
                           halves(FourPixels{} + (color >> shift)) * halves(coverage) + 128;
        return std::bit_cast<FourPixels>((sum + (sum >> 8)) >> 8) << shift;
    };
    return two_channels(0) | two_channels(8);
}

/// Both images are padded, so four pixels can be read from any.
void impress(const Impression& impression, Vec2i corner, Image& page) {
    const Image& image = impression.cached->glyph.image;
    const auto [width, height] = image.size;
    const std::ptrdiff_t stride = page.size.x;
    const Pixel color = impression.color;
    for (int x = 0; x < width; x += 4) {
        const FourPixels inside = FourPixels{0, 1, 2, 3} < static_cast<Pixel>(width - x);
        const Pixel* from = image.row(0) + x;
        Pixel* to = page.pixels.data() + corner.y * stride + corner.x + x;
        for (int y = 0; y < height; ++y) {
            FourPixels coverage;
            FourPixels under;
            std::memcpy(&coverage, from + std::ptrdiff_t{y} * width, sizeof coverage);
            std::memcpy(&under, to + y * stride, sizeof under);
            under = replaced(under, color, coverage & inside);
            std::memcpy(to + y * stride, &under, sizeof under);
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
