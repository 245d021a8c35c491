#pragma once

#include "graphics/canvas_access.hpp"

#include <tama/figures.hpp>

#include <cmath>

namespace tama {

/// Cuts an outline into straight lines, in a canvas's units measured from its anchor.
class Tracer {
public:
    explicit Tracer(const Canvas& canvas) : anchor_(CanvasAccess{canvas}.anchor()) {
        const Vec2 scale = CanvasAccess{canvas}.scale();
        tolerance_ = 0.05F / max(scale.x, scale.y);
    }

    /// How far, in units, lines may stray from the curve that they stand for.
    float tolerance() const { return tolerance_; }

    /// Whether all within `margin` of the outline is out of the canvas's sight.
    static bool is_unseen(const OutlineView& view, float margin, const Canvas& canvas) {
        // A curve stays among its control points.
        const std::span<const Vec2> points =
            view.outline_ ? std::span{view.outline_->points_}.first(view.outline_->count_)
                          : view.corners_;
        if (points.empty()) return true;
        const CanvasAccess access{canvas};
        const Rect clip = as_rect(access.clip());
        if (clip.contains(access.pixel(points.front()))) return false;
        FloatPair low = as_pair(points.front());
        FloatPair high = low;
        for (const Vec2 point : points) {
            low = as_pair(point) < low ? as_pair(point) : low;
            high = as_pair(point) > high ? as_pair(point) : high;
        }
        // Twice the size leaves room for what rounding does to the edges of a huge one.
        const FloatPair reach = access.axes().scaled(high - low + margin).extent() + 1;
        const FloatPair apart =
            as_pair(access.pixel(as_vector(low + (high - low) / 2)) - clip.center());
        return !within(apart, reach + as_pair(clip.size()) / 2);
    }

    /// Calls `pen.corner(point)` or `pen.bend(point)` for each point of a piece, and then
    /// `pen.end(closed)`. Before a curve's points comes `pen.curve(first_heading, last_heading)`.
    template <class Pen>
    void trace(const OutlineView& view, Pen& pen) const {
        if (view.outline_ == nullptr) {
            for (const Vec2 corner : view.corners_) pen.corner(corner - anchor_);
            return pen.end(false);
        }
        using enum Outline::Step;
        const Outline& outline = *view.outline_;
        const auto point = [&](int index) { return outline.points_[index] - anchor_; };
        for (int index = 0; index < outline.count_; ++index) {
            const Outline::Step step = outline.steps_[index];
            if (step == starts || step == closes) {
                pen.end(step == closes);
                if (step == starts) pen.corner(point(index));
                continue;
            }
            if (outline.steps_[index - 1] == closes) pen.corner(point(index - 1));
            if (step == control) {
                if (index + 2 >= outline.count_) break; // the outline was full
                trace_curve({point(index - 1), point(index), point(index + 1), point(index + 2)},
                            pen);
                index += 2;
            }
            pen.corner(point(index));
        }
        pen.end(false);
    }

private:
    template <class Pen>
    void trace_curve(const std::array<Vec2, 4>& points, Pen& pen) const {
        constexpr float most_lines = 128;
        const Vec2 first = points[1] - points[0];
        const Vec2 middle = points[2] - points[1];
        const Vec2 last = points[3] - points[2];
        pen.curve(first != Vec2{} ? first : middle, last != Vec2{} ? last : middle);
        // Wang's bound on the number of lines. In this order, one that is not a number gives 1.
        const float bend = max((middle - first).length(), (last - middle).length());
        const float lines = min(max(1, std::ceil(sqrt(0.75F * bend / tolerance_))), most_lines);
        const Vec2 square = (middle - first) * 3;
        const Vec2 cube = last - middle * 2 + first;
        for (int line = 1; line < static_cast<int>(lines); ++line) {
            const float part = static_cast<float>(line) / lines;
            pen.bend(points[0] + (first * 3 + (square + cube * part) * part) * part);
        }
    }

    Vec2 anchor_;
    float tolerance_;
};

} // namespace tama
