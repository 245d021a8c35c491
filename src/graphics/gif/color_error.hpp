// How far colours are apart: by the channel in which they differ most.
#pragma once

#include <bit>
#include <cstdint>

namespace tama::color_error {

using FourPixels [[gnu::vector_size(16)]] = std::uint32_t;
using SixteenChannels [[gnu::vector_size(16)]] = std::uint8_t;

inline SixteenChannels larger(SixteenChannels a, SixteenChannels b) { return a > b ? a : b; }
inline SixteenChannels smaller(SixteenChannels a, SixteenChannels b) { return a < b ? a : b; }
inline SixteenChannels apart(SixteenChannels a, SixteenChannels b) {
    return larger(a, b) - smaller(a, b);
}

/// The largest of each pixel's four channels.
inline FourPixels strongest(SixteenChannels channels) {
    const auto folded = [](SixteenChannels these, int bits) {
        return larger(these,
                      std::bit_cast<SixteenChannels>(std::bit_cast<FourPixels>(these) >> bits));
    };
    return std::bit_cast<FourPixels>(folded(folded(channels, 16), 8)) & 0xff;
}

inline std::uint32_t between(std::uint32_t a, std::uint32_t b) {
    return strongest(apart(std::bit_cast<SixteenChannels>(FourPixels{a}),
                           std::bit_cast<SixteenChannels>(FourPixels{b})))[0];
}

} // namespace tama::color_error
