#include "view.hpp"

namespace stones {

View View::framing(std::span<const Body> stones, std::span<const Body> birds) {
    double low = (stones.empty() ? birds : stones).front().position.x;
    double high = low;
    double top = 0;
    const auto include = [&](Vec2d point) {
        low = tama::min(low, point.x);
        high = tama::max(high, point.x);
        top = tama::max(top, point.y);
    };

    constexpr int ticks_framed = 20 * tama::ticks_per_second;
    for (const Body& start : stones) {
        Motion motion = bouncing(start);
        for (int tick = 0; tick < ticks_framed; ++tick) include(motion.step({}).position);
    }
    for (const Body& start : birds) {
        include(start.position);
        include(start.position + start.velocity * 4);
    }

    constexpr double headroom = 70; // field units
    const double across = (field.x - headroom) / tama::max(high - low, 1);
    const double upward = (ground_line - headroom) / tama::max(top, 1);
    const double scale = tama::min(meadow_scale, tama::min(across, upward));
    return {(low + high) / 2 - field.x / 2 / scale, scale};
}

} // namespace stones
