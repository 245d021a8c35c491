#include "graphics/gif/screen.hpp"

#include "graphics/gif/color_error.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace tama {
namespace {

using color_error::FourPixels;
using color_error::SixteenChannels;

SixteenChannels four_from(const std::uint32_t* first) {
    SixteenChannels four;
    std::memcpy(&four, first, sizeof four);
    return four;
}

/// Beyond its ends, a picture repeats its first and last pixel.
[[gnu::always_inline]] inline SixteenChannels four_at(std::span<const std::uint32_t> pixels,
                                                      int first) {
    const auto count = static_cast<int>(pixels.size());
    if (first >= 0 && first + 4 <= count) [[likely]]
        return four_from(&pixels[first]);
    FourPixels four{};
    for (int lane = 0; lane < 4; ++lane) four[lane] = pixels[clamp(first + lane, 0, count - 1)];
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
    return std::bit_cast<FourPixels>(larger(smaller(bytes(by_edge), bytes(by_light)),
                                            bytes(FourPixels{} + GifScreen::settled_error + 1)));
}

} // namespace

GifScreen::GifScreen(Vec2i size)
    : size_(size), stride_((size.x + 3) / 4 * 4), shown_(stride_ * size.y), last_(shown_) {}

void GifScreen::find_changes(std::span<const std::uint32_t> pixels, int top, int bottom,
                             bool colorful, std::vector<Change>& changes) {
    using namespace color_error;
    const int width = size_.x;
    const auto unseen =
        std::bit_cast<SixteenChannels>(FourPixels{} + (colorful ? settled_error * 0x01010101 : 0));
    std::vector<int> suspects(stride_ / 4 + 1);
    std::vector<Change> in_row(stride_ + 1);
    changes.clear();
    for (int y = top; y < bottom; ++y) {
        const std::uint32_t* const shown = row(y);
        std::uint32_t* const last = &last_[y * stride_];
        const int start = y * width;

        // Listed first, as a branch on whether four pixels have changed would be a gamble.
        int* listed = suspects.data();
        for (int x = 0; x + 4 <= width; x += 4) {
            const SixteenChannels errors =
                apart(four_from(&pixels[start + x]), four_from(shown + x));
            *listed = x;
            listed += any_of(larger(errors, unseen) - unseen) ? 1 : 0;
        }
        if (width < stride_) *listed++ = stride_ - 4;

        Change* end = in_row.data();
        for (const int x : std::span{suspects.data(), listed}) {
            const SixteenChannels now = four_at(pixels, start + x);
            const auto wanted = std::bit_cast<FourPixels>(now);
            const auto still = wanted == std::bit_cast<FourPixels>(four_from(last + x));
            std::memcpy(last + x, &now, sizeof now);
            const FourPixels leeway = still      ? settled_error
                                      : colorful ? moving_leeway(pixels, start + x, width)
                                                 : FourPixels{};
            const FourPixels marked = (wanted & 0xffffff) | leeway << 24;
            const FourPixels wrong = (leeway - strongest(apart(now, four_from(shown + x)))) >> 31;
#pragma GCC unroll 4
            for (int lane = 0; lane < 4; ++lane) {
                if (x + lane == width) break;
                *end = {static_cast<std::uint16_t>(x + lane), static_cast<std::uint16_t>(y),
                        marked[lane]};
                end += wrong[lane];
            }
        }
        changes.insert(changes.end(), in_row.data(), end);
    }
}

} // namespace tama
