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
    const auto learn = [&](Vec2i at, int way) {
        Nearest& own = nearest[at.y * size.x + at.x];
        for (const Vec2i step : {Vec2i{1, 0}, {1, 1}, {0, 1}, {-1, 1}}) {
            const Vec2i from = at - step * way;
            if (from.x < 0 || from.x >= size.x || from.y < 0 || from.y >= size.y) continue;
            const Nearest& other = nearest[from.y * size.x + from.x];
            if (other.distance > radius + 2) continue;
            const float distance = (at - other.ink).as<float>().length() + other.lack;
            if (distance < own.distance) own = {other.ink, other.lack, distance};
        }
    };
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) learn({x, y}, 1);
    for (int y = size.y; y-- > 0;)
        for (int x = size.x; x-- > 0;) learn({x, y}, -1);

    PixelRows pixels(nearest.size());
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const float coverage = clamp(radius + 1 - nearest[index].distance, 0, 1);
        pixels[index] = white_with_coverage(detail::channel(coverage));
    }
    return {{size, std::move(pixels)}, glyph.offset - Vec2i{margin, margin}};
}

} // namespace tama
