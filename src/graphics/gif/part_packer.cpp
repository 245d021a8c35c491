#include "graphics/gif/part_packer.hpp"

#include "graphics/gif/color_error.hpp"

#include <cstring>

namespace tama {
namespace {

/// A pixel that is left further off than this, beyond its leeway, gets a spare colour.
constexpr std::uint32_t glaring_error = 32;

std::uint8_t see_through(const GifFrame& frame) {
    return static_cast<std::uint8_t>((1 << frame.index_bits) - 1);
}

/// Whether all of a frame's pixels between two places already show its first colour.
bool is_plain(Vec2i from, Vec2i to, const GifFrame& frame, GifScreen& screen) {
    const std::uint32_t ground = frame.colors.front();
    for (int y = from.y; y <= to.y; ++y) {
        const int start = y == from.y ? from.x : frame.corner.x;
        const int end = y == to.y ? to.x : frame.corner.x + frame.size.x;
        if (end <= start) continue;
        const std::uint32_t* const first = screen.row(y) + start;
        if (*first != ground ||
            std::memcmp(first, first + 1, (end - start - 1) * sizeof ground) != 0) {
            return false;
        }
    }
    return true;
}

} // namespace

[[gnu::always_inline]] inline void PartPacker::put(GifScreen::Change change, std::uint32_t& shown,
                                                   GifFrame& frame) {
    const std::uint32_t wanted = change.color();
    const std::uint32_t leeway = change.leeway();
    ColorFinder::Match match = finder_.nearest(wanted, leeway, lzw_.free_indices());
    if (match.error > leeway) [[unlikely]] {
        if (match.error > leeway + glaring_error && next_spare_ < end_spare_) {
            match.index = next_spare_++;
            frame.colors[match.index] = wanted;
            finder_.add(match.index, wanted);
        } else if (shown != 0 &&
                   color_error::between(shown, wanted) <= match.error + match.error / 2 + 1) {
            return lzw_.put(see_through(frame)); // no colour would do better
        }
    }
    shown = frame.colors[match.index];
    lzw_.put(static_cast<std::uint8_t>(match.index));
}

Lzw::Bits PartPacker::pack(const Part& part, std::span<const std::uint32_t> colors, GifFrame& frame,
                           GifScreen& screen) {
    finder_.reset(colors);
    next_spare_ = part.first_spare;
    end_spare_ = part.end_spare;
    const auto pixels_between = [width = frame.size.x](Vec2i from, Vec2i to) {
        return (to.y - from.y) * width + to.x - from.x;
    };
    // Between changes on a plain ground, that ground goes on: then rubbing a sprite out is free.
    Vec2i next = part.from;
    const auto pass_to = [&](Vec2i goal) {
        if (const int count = pixels_between(next, goal); count != 0)
            lzw_.repeat(is_plain(next, goal, frame, screen) ? 0 : see_through(frame), count);
    };

    lzw_.begin(frame.index_bits, pixels_between(part.from, part.to), part.from == frame.corner);
    for (const GifScreen::Change change : part.changes) {
        pass_to(change.place());
        next = {change.x + 1, change.y};
        put(change, screen.row(change.y)[change.x], frame);
    }
    pass_to(part.to);
    return lzw_.finish(part.to.y == frame.corner.y + frame.size.y);
}

} // namespace tama
