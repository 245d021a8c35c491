// Where the world's metres land on the field.
#pragma once

#include "actors.hpp"

#include <tama/canvas.hpp>

#include <span>

namespace stones {

/// Ten field units are one half-block pixel of an 80x24 terminal.
inline constexpr tama::Vec2 field{800, 480};
inline constexpr float ground_line = 430;

struct View {
    static constexpr double meadow_scale = field.x / (meadow_right - meadow_left);

    double left = meadow_left;   ///< metres, at the field's left edge
    double scale = meadow_scale; ///< field units to a metre

    /// A view of the stones' whole paths and of where the birds start.
    static View framing(std::span<const Body> stones, std::span<const Body> birds);

    /// A point of the world in field units.
    tama::Vec2 place(Vec2d point) const {
        return Vec2d{(point.x - left) * scale, ground_line - point.y * scale}.as<float>();
    }

    /// Where a body is in this frame, which may lie between two ticks.
    tama::Vec2 place(const tama::Canvas& canvas, const Body& body) const {
        Vec2d before = body.position - body.velocity / tama::ticks_per_second;
        before.y = tama::max(before.y, tama::min(body.position.y, 0)); // after a bounce
        return place(canvas.between(before, body.position));
    }

    /// How large figures are drawn: 1 in the meadow, and less in a wider view.
    float zoom() const { return tama::max(static_cast<float>(scale / meadow_scale), 0.7F); }
};

} // namespace stones
