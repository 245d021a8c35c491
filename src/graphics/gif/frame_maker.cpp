#include "graphics/gif/frame_maker.hpp"

#include "graphics/gif/color_error.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace tama {
namespace {

using color_error::FourPixels;
using color_error::SixteenChannels;

/// What stands still is left once no channel is further off than this.
constexpr std::uint32_t settled_error = 2;

/// So many of the changes choose the colours, if they have too many to keep all.
constexpr std::size_t most_samples = 2000;

/// A pixel that those leave further off than this, beyond its leeway, gets a spare colour.
constexpr std::uint32_t glaring_error = 32;
constexpr std::size_t spare_colors = 5;

/// Beyond its ends, a picture repeats its first and last pixel.
[[gnu::always_inline]] inline SixteenChannels four_at(std::span<const std::uint32_t> pixels,
                                                      int first) {
    const auto count = static_cast<int>(pixels.size());
    FourPixels four{};
    if (first >= 0 && first + 4 <= count) [[likely]] {
        std::memcpy(&four, &pixels[first], sizeof four);
    } else {
        for (int lane = 0; lane < 4; ++lane) four[lane] = pixels[clamp(first + lane, 0, count - 1)];
    }
    return std::bit_cast<SixteenChannels>(four);
}

template <class Vector>
bool any_of(Vector lanes) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    return (halves[0] | halves[1]) != 0;
}

/// The eye misses an error beside a strong edge that moves, and more so in what is bright.
[[gnu::always_inline]] inline FourPixels moving_leeway(std::span<const std::uint32_t> pixels,
                                                       int at, int width) {
    using namespace color_error;
    const SixteenChannels now = four_at(pixels, at);
    const auto contrast = [&](int step) {
        return larger(apart(now, four_at(pixels, at - step)),
                      apart(now, four_at(pixels, at + step)));
    };
    const auto bytes = [](FourPixels lanes) { return std::bit_cast<SixteenChannels>(lanes); };
    const FourPixels by_edge = strongest(larger(contrast(1), contrast(width))) * 3 / 4;
    const FourPixels light = strongest(bytes(std::bit_cast<FourPixels>(now) << 8));
    const FourPixels by_light = light / 8 + light / 16 + 6;
    return std::bit_cast<FourPixels>(
        larger(smaller(bytes(by_edge), bytes(by_light)), bytes(FourPixels{} + settled_error + 1)));
}

} // namespace

FrameMaker::FrameMaker(Vec2i size)
    : size_(size), shown_(size.x * size.y), last_(shown_), row_changes_(size.x + 4) {}

bool FrameMaker::find_changes(std::span<const std::uint32_t> pixels) {
    changes_.clear();
    for (int y = 0; y < size_.y; ++y) examine_row(pixels, y);
    return !changes_.empty();
}

void FrameMaker::examine_row(std::span<const std::uint32_t> pixels, int y) {
    using namespace color_error;
    const int width = size_.x;
    const bool colorful = colorful_;
    const std::span<const std::uint32_t> shown = shown_;
    const std::span<std::uint32_t> last = last_;
    const auto unseen =
        std::bit_cast<SixteenChannels>(FourPixels{} + (colorful ? settled_error * 0x01010101 : 0));
    Change* end = row_changes_.data();
    for (int x = 0; x < width; x += 4) {
        const int at = y * width + x;
        const SixteenChannels now = four_at(pixels, at);
        const SixteenChannels errors = apart(now, four_at(shown, at));
        if (!any_of(larger(errors, unseen) - unseen)) continue;

        const auto wanted = std::bit_cast<FourPixels>(now);
        const auto still = wanted == std::bit_cast<FourPixels>(four_at(last, at));
        const FourPixels leeway = still      ? settled_error
                                  : colorful ? moving_leeway(pixels, at, width)
                                             : FourPixels{};
        const FourPixels marked = (wanted & 0xffffff) | leeway << 24;
        const FourPixels wrong = (leeway - strongest(errors)) >> 31;
#pragma GCC unroll 4
        for (int lane = 0; lane < 4; ++lane) {
            if (x + lane == width) break;
            last[at + lane] = wanted[lane];
            *end = {static_cast<std::uint16_t>(x + lane), static_cast<std::uint16_t>(y),
                    marked[lane]};
            end += wrong[lane];
        }
    }
    changes_.insert(changes_.end(), row_changes_.data(), end);
}

void FrameMaker::choose_colors(GifFrame& frame) {
    palette_.clear();
    if (!colorful_) {
        for (const Change change : changes_) {
            palette_.add(change.color());
            if (palette_.shade_count() > 255) break;
        }
    }
    if (!colorful_ && palette_.shade_count() <= 255) {
        palette_.choose(255, frame.colors);
        frame.index_bits = max(static_cast<int>(std::bit_width(frame.colors.size())), 2);
        return;
    }

    palette_.clear();
    std::size_t samples = 0;
    std::size_t on_edges = 0;
    const std::size_t step = changes_.size() / most_samples | 1;
    for (std::size_t at = 0; at < changes_.size(); at += step, ++samples) {
        palette_.add(changes_[at].color());
        on_edges += changes_[at].leeway() > settled_error + 1 ? 1 : 0;
    }
    colorful_ = palette_.shade_count() > 128;
    // Edges need few colours, and few pack better; gradients need all.
    frame.index_bits = 3 * on_edges > samples ? 6 : 8;
    palette_.choose((std::size_t{1} << frame.index_bits) - 1 - spare_colors, frame.colors);
}

/// Whether all of a frame's pixels between two places already show its first colour.
bool FrameMaker::is_plain(Vec2i from, Vec2i to, const GifFrame& frame) const {
    const std::uint32_t ground = frame.colors.front();
    for (int y = from.y; y <= to.y; ++y) {
        const int start = y == from.y ? from.x : frame.corner.x;
        const int end = y == to.y ? to.x : frame.corner.x + frame.size.x;
        if (end <= start) continue;
        const std::uint32_t* const first = &shown_[y * size_.x + start];
        if (*first != ground ||
            std::memcmp(first, first + 1, (end - start - 1) * sizeof ground) != 0) {
            return false;
        }
    }
    return true;
}

[[gnu::always_inline]] inline void FrameMaker::put(Change change, GifFrame& frame) {
    const std::uint32_t wanted = change.color();
    const std::uint32_t leeway = change.leeway();
    const std::uint32_t see_through = (1U << frame.index_bits) - 1;
    std::uint32_t& shown = shown_[change.y * size_.x + change.x];

    ColorFinder::Match match = finder_.nearest(wanted, leeway, lzw_.free_indices());
    for (std::uint32_t reach = leeway; !match; reach = 2 * reach + 4)
        match = finder_.nearest(wanted, reach, ColorFinder::all.data());
    if (match.error > leeway + glaring_error && frame.colors.size() < see_through) {
        match = {static_cast<std::uint32_t>(frame.colors.size()), 0};
        frame.colors.push_back(wanted);
        finder_.add(match.index, wanted);
    } else if (match.error > leeway && shown != 0 &&
               color_error::between(shown, wanted) <= match.error + match.error / 2 + 1) {
        return lzw_.put(static_cast<std::uint8_t>(see_through)); // no colour would do better
    }
    shown = frame.colors[match.index];
    lzw_.put(static_cast<std::uint8_t>(match.index));
}

void FrameMaker::make(GifFrame& frame) {
    choose_colors(frame);
    const std::size_t indices = std::size_t{1} << frame.index_bits;
    finder_.reset(frame.colors, indices);
    std::uint16_t left = UINT16_MAX;
    std::uint16_t right = 0;
    for (const Change change : changes_) {
        left = min(left, change.x);
        right = max(right, change.x);
    }
    frame.corner = {left, changes_.front().y};
    frame.size = Vec2i{right + 1, changes_.back().y + 1} - frame.corner;

    // Between changes on a plain ground, that ground goes on: then rubbing a sprite out is free.
    Vec2i next = frame.corner;
    const auto pass_to = [&](Vec2i goal) {
        const int count = (goal.y - next.y) * frame.size.x + goal.x - next.x;
        if (count == 0) return;
        lzw_.repeat(static_cast<std::uint8_t>(is_plain(next, goal, frame) ? 0 : indices - 1),
                    count);
    };

    lzw_.begin(frame.index_bits, shown_.size());
    for (const Change change : changes_) {
        pass_to({change.x, change.y});
        next = {change.x + 1, change.y};
        put(change, frame);
    }
    pass_to(frame.corner + frame.size - Vec2i{0, 1});
    const auto packed = lzw_.finish();
    frame.packed.assign(packed.begin(), packed.end());
}

} // namespace tama
