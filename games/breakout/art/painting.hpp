// Shapes are signed distances in pixels, negative inside, which gives smooth edges for free.
#pragma once

#include <tama/color.hpp>
#include <tama/math.hpp>

#include <vector>

namespace art {

using tama::Color;
using tama::Rect;
using tama::Vec2;

struct Painting {
    /// `paper` is the colour of the empty picture.
    Painting(int columns, int rows, Color paper = {255, 255, 255, 0})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns * rows), paper) {}

    /// Lays `color_at(point)` over each pixel of `area`.
    template <class Function>
    void wash(Rect area, Function color_at) {
        const tama::Vec2i first = bounds().nearest(area.top_left()).as<int>();
        const tama::Vec2i end = bounds().nearest({area.right(), area.bottom()}).as<int>();
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                lay(pixels[y * width + x],
                    color_at(tama::Vec2i{x, y}.as<float>() + Vec2{0.5, 0.5}));
            }
        }
    }

    template <class Function>
    void wash(Function color_at) {
        wash(bounds(), color_at);
    }

    Rect bounds() const { return {0, 0, static_cast<float>(width), static_cast<float>(height)}; }

    int width;
    int height;
    std::vector<Color> pixels;

private:
    static void lay(Color& under, Color over) {
        if (over.a == 0) return;
        const float top = static_cast<float>(over.a) / 255;
        const float both = top + static_cast<float>(under.a) / 255 * (1 - top);
        under.a = over.a = 255;
        under = tama::mix(under, over, top / both).faded(both);
    }
};

/// 0 at `from` and 1 at `to`, eased between.
inline float ramp(float from, float to, float value) {
    const float t = tama::clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

/// `color` where a shape's `distance` is negative.
inline Color inside(float distance, Color color) { return color.faded(0.5F - distance); }

inline Color shade(float light) { return tama::rgb(light, light, light); }

inline float to_box(Vec2 point, Rect box, float rounding) {
    const Vec2 offset = point - box.center();
    const Vec2 out{tama::abs(offset.x) - box.w / 2 + rounding,
                   tama::abs(offset.y) - box.h / 2 + rounding};
    return Vec2{tama::max(out.x, 0), tama::max(out.y, 0)}.length() +
           tama::min(tama::max(out.x, out.y), 0) - rounding;
}

inline float to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const float t = tama::clamp(dot(point - from, along) / dot(along, along), 0, 1);
    return distance(point, from + along * t);
}

Painting background();
Painting brick();
Painting solid();
Painting paddle();
Painting ball();
Painting capsules();
Painting glow();

} // namespace art
