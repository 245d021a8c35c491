#include "display/terminal/ascii_art.hpp"

namespace tama::terminal {
namespace {

int level_of(Color color) { return (luma(color) + strength(color)) / 2; }

/// The median level: the backdrop, which is left blank whether it is night or day.
int backdrop_level(const Plane<Color>& dots, PixelBox area) {
    std::array<int, 256> counts{};
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) ++counts[level_of(dots[{x, y}])];
    }
    int level = 0;
    int left = (area.right - area.left) * (area.bottom - area.top) / 2;
    while ((left -= counts[level]) > 0) ++level;
    return level;
}

/// Thin characters need a light colour to show on black.
Color lifted(Color color) {
    constexpr int least = 144;
    const int high = strength(color);
    if (high >= least) return color;
    const auto channel = [high](int value) {
        return static_cast<std::uint8_t>((value + 1) * least / (high + 1));
    };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

} // namespace

void paint_ascii_art(const Plane<Color>& dots, PixelBox area, Palette& palette, Screen& screen) {
    const int backdrop = backdrop_level(dots, area);
    const auto contrast = [&](int x, int y) {
        const bool inside = x >= area.left && x < area.right && y >= area.top && y < area.bottom;
        return inside ? abs(level_of(dots[{x, y}]) - backdrop) : 0;
    };
    constexpr int faint = 32;
    constexpr int strong = 96;
    constexpr std::string_view ramp = ".::+*###";

    for (int y = area.top; y < area.bottom; y += 2) {
        for (int x = area.left; x < area.right; ++x) {
            const int lit = contrast(x, y) >= contrast(x, y + 1) ? y : y + 1;
            const int high = contrast(x, lit);
            const int low = contrast(x, lit ^ 1);
            if (high < faint) continue;

            char character = ramp[(high + low) / 2 * ramp.size() / 256];
            if (low * 2 < high) {
                const bool alone = max(contrast(x - 1, lit), contrast(x + 1, lit)) * 2 < high;
                const std::string_view halves = high < strong ? "'." : alone ? "oo" : "==";
                character = halves[lit - y];
            }
            Cell& cell = screen[{x, y / 2}];
            cell.glyph = Glyph::of({&character, 1});
            cell.foreground = palette.ink(lifted(dots[{x, lit}]));
        }
    }
}

} // namespace tama::terminal
