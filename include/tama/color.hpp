#pragma once

#include <tama/math.hpp>

#include <cstdint>

namespace tama {

namespace detail {
constexpr std::uint8_t channel(float fraction) {
    if (!(fraction > 0)) return 0;
    return static_cast<std::uint8_t>((static_cast<int>(min(fraction, 1) * 510) + 1) / 2);
}

// Not constexpr, so that reaching it is a compile error which shows its name.
inline void rgb_takes_fractions_so_write_Color_for_0_to_255() {}

/// A fraction that is written as a whole number, which must be a constant 0 or 1.
struct ZeroOrOne {
    consteval ZeroOrOne(std::int64_t number) : level(number == 1 ? 255 : 0) {
        if (number != 0 && number != 1) rgb_takes_fractions_so_write_Color_for_0_to_255();
    }
    std::uint8_t level;
};

template <class Number>
concept Counting = std::is_integral_v<Number> && !std::is_same_v<Number, bool>;
} // namespace detail

/// Red, green, blue and opacity, each 0 to 255.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Color, Color) = default;

    /// The same colour with its opacity multiplied by `fraction` (0 to 1).
    [[nodiscard]] constexpr Color faded(float fraction) const {
        return {r, g, b, detail::channel(static_cast<float>(a) / 255 * fraction)};
    }
};

/// A colour from fractions of 0 to 1.
template <class Red, class Green, class Blue>
    requires(!(detail::Counting<Red> && detail::Counting<Green> && detail::Counting<Blue>))
constexpr Color rgb(Red red, Green green, Blue blue, float opacity = 1) {
    using detail::channel;
    return {channel(static_cast<float>(red)), channel(static_cast<float>(green)),
            channel(static_cast<float>(blue)), channel(opacity)};
}

/// `rgb(1, 0, 0)` is red. For 0 to 255 write `Color{255, 128, 0}`.
constexpr Color rgb(detail::ZeroOrOne red, detail::ZeroOrOne green, detail::ZeroOrOne blue,
                    float opacity = 1) {
    return {red.level, green.level, blue.level, detail::channel(opacity)};
}

/// The opaque colour of a 0xAARRGGBB word, as in `Picture::pixels`.
constexpr Color pixel_color(std::uint32_t pixel) {
    return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
            static_cast<std::uint8_t>(pixel)};
}

/// A colour from 0xRRGGBB, or from 0xRRGGBBAA. A number has no leading zeros, so a colour with no
/// red needs `hex(0x000000).faded(0.5F)` for its opacity.
constexpr Color hex(std::uint32_t code) {
    if (code <= 0xffffff) return pixel_color(code);
    Color color = pixel_color(code >> 8);
    color.a = static_cast<std::uint8_t>(code);
    return color;
}

/// The colour a `fraction` (0 to 1) of the way from `from` to `to`.
[[nodiscard]] constexpr Color mix(Color from, Color to, float fraction) {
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
