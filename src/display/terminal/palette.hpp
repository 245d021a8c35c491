#pragma once

#include "display/terminal/capabilities.hpp"
#include "display/terminal/screen.hpp"

#include <tama/color.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace tama::terminal {

/// How light a colour looks, 0 to 255.
constexpr int luma(Color color) { return (77 * color.r + 150 * color.g + 29 * color.b) >> 8; }

/// The strongest channel, 0 to 255. Unlike `luma`, it counts pure blue as fully lit.
constexpr int strength(Color color) { return max(color.r, max(color.g, color.b)); }

/// What an ink usually looks like.
Color color_of(Ink ink, Colors colors);

/// Finds the terminal's colour for one of ours. It keeps the hue before the lightness, and does not
/// dither, which would crawl as things move and cost bytes in every frame.
class Palette {
public:
    explicit Palette(Colors colors);

    Ink ink(Color color) {
        if (colors_ == Colors::direct) return color.r << 16 | color.g << 8 | color.b;
        std::uint8_t& known = known_[(color.r >> 2) << 12 | (color.g >> 2) << 6 | color.b >> 2];
        if (known == not_yet_) known = choose(color);
        return known;
    }

    Color color(Ink ink) const { return color_of(ink, colors_); }

private:
    /// Oklab, in which distances match what the eye sees.
    struct Appearance {
        explicit Appearance(Color color = black);
        float lightness;
        Vec2 tint;
        float chroma;
    };

    std::uint8_t choose(Color color) const;
    std::uint8_t nearest_of_256(Color color) const;

    Colors colors_;
    std::uint8_t not_yet_; ///< an ink that is never chosen, for colours that have not been met
    std::vector<std::uint8_t> known_; ///< by six bits of each channel
    std::array<Appearance, 256> entries_;
};

} // namespace tama::terminal
