#pragma once

#include <tama/math.hpp>

#include <cstdint>

namespace tama {

namespace detail {
constexpr std::uint8_t channel(float fraction) {
    if (!(fraction > 0)) return 0;
    return static_cast<std::uint8_t>((static_cast<int>(min(fraction, 1) * 510) + 1) / 2);
}
} // namespace detail

/// Red, green, blue and opacity, each 0 to 255.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Color, Color) = default;

    /// The same colour with its opacity multiplied by `fraction` (0 to 1).
    constexpr Color faded(float fraction) const {
        return {r, g, b, detail::channel(static_cast<float>(a) / 255 * fraction)};
    }
};

/// A colour from fractions of 0 to 1.
constexpr Color rgb(float red, float green, float blue, float opacity = 1) {
    using detail::channel;
    return {channel(red), channel(green), channel(blue), channel(opacity)};
}

/// A colour from 0xRRGGBB.
constexpr Color hex(std::uint32_t code) {
    return {static_cast<std::uint8_t>(code >> 16), static_cast<std::uint8_t>(code >> 8),
            static_cast<std::uint8_t>(code)};
}

/// The colour a `fraction` (0 to 1) of the way from `from` to `to`.
constexpr Color mix(Color from, Color to, float fraction) {
    const auto part = [fraction](float a, float b) { return lerp(a, b, fraction) / 255; };
    return rgb(part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a));
}

inline constexpr Color transparent{0, 0, 0, 0};
inline constexpr Color black = hex(0x000000);
inline constexpr Color grey = hex(0x8a90a2);
inline constexpr Color white = hex(0xffffff);
inline constexpr Color red = hex(0xff4d5a);
inline constexpr Color orange = hex(0xff9640);
inline constexpr Color yellow = hex(0xffd84d);
inline constexpr Color green = hex(0x4ddb7a);
inline constexpr Color cyan = hex(0x4dd9ec);
inline constexpr Color blue = hex(0x4d86ff);
inline constexpr Color magenta = hex(0xe866ff);

} // namespace tama
