#include "display/terminal/palette.hpp"

#include <cmath>

namespace tama::terminal {
namespace {

constexpr Ink first_of_cube = 16; ///< those below change with the terminal's theme
constexpr Ink first_grey = 232;

constexpr std::array<std::uint32_t, 16> xterm_colors{
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
    0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};

/// Themes differ too much for distances to mean anything, so this goes by the colours' names.
std::uint8_t named_color(Color color) {
    const int high = strength(color);
    const int low = min(color.r, min(color.g, color.b));
    if (high < 72) return 0;
    if ((high - low) * 4 < high) return high < 168 ? 8 : high < 232 ? 7 : 15;
    if (high < 104) return 0;

    const auto lit = [&](int channel, int percent) {
        return (channel - low) * 100 > (high - low) * percent;
    };
    // A little green turns red into orange, but it takes much to turn blue into cyan.
    const bool warm = color.r == high;
    const int name = lit(color.r, 60) | lit(color.g, warm ? 33 : 66) << 1 | lit(color.b, 60) << 2;
    const bool orange = name == 3 && !lit(color.g, 66);
    return static_cast<std::uint8_t>(name + (high >= 192 && !orange ? 8 : 0));
}

} // namespace

Palette::Appearance::Appearance(Color color) {
    const auto linear = [](float channel) { return std::pow(channel / 255, 2.2F); };
    const float r = linear(color.r);
    const float g = linear(color.g);
    const float b = linear(color.b);
    const float l = std::cbrt(0.41222F * r + 0.53633F * g + 0.05145F * b);
    const float m = std::cbrt(0.21190F * r + 0.68070F * g + 0.10740F * b);
    const float s = std::cbrt(0.08830F * r + 0.28172F * g + 0.62998F * b);
    lightness = 0.21045F * l + 0.79362F * m - 0.00407F * s;
    tint = {1.97800F * l - 2.42859F * m + 0.45059F * s, 0.02590F * l + 0.78277F * m - 0.80867F * s};
    chroma = tint.length();
}

Palette::Palette(Colors colors)
    : colors_(colors), not_yet_(colors == Colors::indexed_256 ? 0 : 255) {
    if (colors != Colors::direct) known_.assign(1 << 18, not_yet_);
    if (colors != Colors::indexed_256) return;
    for (Ink ink = 0; ink < entries_.size(); ++ink) entries_[ink] = Appearance{color(ink)};
}

Color color_of(Ink ink, Colors colors) {
    if (colors == Colors::direct) return hex(ink);
    if (colors == Colors::none) return ink == 0 ? black : white;
    if (ink < first_of_cube) return hex(xterm_colors[ink]);
    if (ink >= first_grey) return hex(0x010101 * (8 + 10 * (ink - first_grey)));
    const auto level = [](Ink step) { return step == 0 ? 0 : 55 + 40 * step; };
    const Ink cube = ink - first_of_cube;
    return hex(level(cube / 36) << 16 | level(cube / 6 % 6) << 8 | level(cube % 6));
}

std::uint8_t Palette::choose(Color color) const {
    // All colours that share an entry of `known_` get one answer, whichever is met first.
    const auto rounded = [](int channel) {
        return static_cast<std::uint8_t>((channel & 0xfc) | channel >> 6);
    };
    color = {rounded(color.r), rounded(color.g), rounded(color.b)};
    if (colors_ == Colors::none) return luma(color) >= 128 ? 1 : 0;
    return colors_ == Colors::ansi_16 ? named_color(color) : nearest_of_256(color);
}

std::uint8_t Palette::nearest_of_256(Color color) const {
    const Appearance wanted{color};
    std::uint8_t best = first_of_cube;
    float least = HUGE_VALF;
    for (Ink ink = first_of_cube; ink < entries_.size(); ++ink) {
        const Appearance& entry = entries_[ink];
        const float lightness = entry.lightness - wanted.lightness;
        const float chroma = entry.chroma - wanted.chroma;
        const Vec2 tint = entry.tint - wanted.tint;
        const float hue_squared = dot(tint, tint) - chroma * chroma;
        // Grey has no hue to get wrong, and would otherwise win every muted colour.
        const float greying = entry.chroma < 0.01F ? 3 : 1;
        const float error = lightness * lightness + greying * chroma * chroma + 4 * hue_squared;
        if (error >= least) continue;
        least = error;
        best = static_cast<std::uint8_t>(ink);
    }
    return best;
}

} // namespace tama::terminal
