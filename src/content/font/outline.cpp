#include "content/font/outline.hpp"

#include <tama/color.hpp>

#include <cmath>

namespace tama {

Glyph outlined(const Glyph& glyph, float radius) {
    const Image& image = glyph.image;
    if (image.size == Vec2i{}) return {};
    const int margin = static_cast<int>(std::ceil(radius)) + 1;
    const Vec2i size = image.size + Vec2i{2, 2} * margin;

    // Each pixel learns of the nearest ink from its neighbours, in a pass down and a pass up, so
    // the cost does not grow with the radius. A partly covered pixel counts as that much farther
    // off.
    struct Nearest {
        Vec2i ink;
        float lack = 0;
        float distance = HUGE_VALF;
    };
    std::vector<Nearest> nearest(static_cast<std::size_t>(size.x) * size.y);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const float lack = 1 - static_cast<float>(image.row(y)[x] >> 24) / 255;
            const Vec2i at{x + margin, y + margin};
            if (lack < 1) nearest[at.y * size.x + at.x] = {at, lack, lack};
        }
    }
    // The outermost pixels are too far off to show, so the others need no test for their
    // neighbours.
    const auto learn = [&, farthest = radius + 2](int x, int y, int way) {
        Nearest* const own = &nearest[y * size.x + x];
        if (!(own->distance > 1)) return; // no other ink is so near
#pragma GCC unroll 4
        for (const int step : {1, size.x + 1, size.x, size.x - 1}) {
            const Nearest& other = own[-step * way];
            if (other.distance > farthest) continue;
            const Vec2i apart = Vec2i{x, y} - other.ink;
            const auto square = static_cast<float>(dot(apart, apart));
            const float to_beat = own->distance - other.lack;
            if (square < to_beat * to_beat)
                *own = {other.ink, other.lack, sqrt(square) + other.lack};
        }
    };
    for (int y = 1; y < size.y - 1; ++y)
        for (int x = 1; x < size.x - 1; ++x) learn(x, y, 1);
    for (int y = size.y - 2; y > 0; --y)
        for (int x = size.x - 2; x > 0; --x) learn(x, y, -1);

    PixelRows pixels(nearest.size());
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const float coverage = clamp(radius + 1 - nearest[index].distance, 0, 1);
        pixels[index] = white_with_coverage(detail::channel(coverage));
    }
    return {{size, std::move(pixels)}, glyph.offset - Vec2i{margin, margin}};
}

} // namespace tama
