#pragma once

#include "graphics/canvas_access.hpp"
#include "graphics/figure_data.hpp"

namespace tama {

/// Turns loops of points into one polygon of a list. The points are in a canvas's units, measured
/// from its anchor. What the loops wind round is filled, once however often they do.
class PolygonWriter {
public:
    explicit PolygonWriter(const Canvas& canvas);

    /// Starts a loop if none is under way. Throws `Error` past `most_edges`.
    [[gnu::always_inline]] void add(Vec2 point) { add(FloatPair{point.x, point.y}); }

    [[gnu::always_inline]] void add(FloatPair point) {
        constexpr FloatPair rounder{0, 12288}; // to heights in steps of 1/1024
        const FloatPair pixel =
            origin_ + (x_axis_ * point[0] + y_axis_ * point[1]) + rounder - rounder;
        if (!within(pixel, FloatPair{farthest, farthest})) [[unlikely]]
            note_far(as_vector(pixel));
        low_ = pixel < low_ ? pixel : low_;
        high_ = pixel > high_ ? pixel : high_;
        if (++points_ > most_edges) [[unlikely]]
            refuse();
        if (in_loop_) {
            add_edge(last_, pixel);
        } else {
            start_ = pixel;
            in_loop_ = true;
        }
        last_ = pixel;
    }

    void close() {
        if (in_loop_) add_edge(last_, start_);
        in_loop_ = false;
    }

    int points() const { return points_; }

    /// Adds the polygon to the list, unless a point was not finite.
    void finish(const Paint& paint);

    [[noreturn]] static void refuse();

private:
    /// In pixels. Edges that reach further are cut, as floats would misplace them.
    static constexpr float farthest = 1 << 15;

    [[gnu::always_inline]] void add_edge(FloatPair from, FloatPair to) {
        // One comparison leaves out what is level, or is right of the view, below it or above it.
        const FloatPair low = from < to ? from : to;
        const FloatPair high = from < to ? to : from;
        const auto lesser = __builtin_shufflevector(low, as_pair(view_.top_left()), 0, 1, 1, 3);
        const auto greater = __builtin_shufflevector(view_end_, high, 0, 1, 3, 3);
        const auto holds = std::bit_cast<std::array<std::int64_t, 2>>(lesser < greater);
        if ((holds[0] & holds[1]) != -1) return;
        if (far_) [[unlikely]]
            return add_far_edge(as_vector(from).as<double>(), as_vector(to).as<double>());
        const FourFloats edge = Axes::joined(from, to);
        std::memcpy(static_cast<void*>(&edges_.emplace_back()), &edge, sizeof(edge));
    }

    void note_far(Vec2 pixel);
    void add_far_edge(Vec2d from, Vec2d to);
    bool add_gradient(const Paint& paint);

    CanvasAccess access_;
    std::vector<Quad>& edges_;
    std::size_t first_;
    Rect view_;
    FloatPair view_end_;
    FloatPair origin_;
    FloatPair x_axis_;
    FloatPair y_axis_;
    FloatPair low_{farthest, farthest};
    FloatPair high_{-farthest, -farthest};
    FloatPair start_{};
    FloatPair last_{};
    int points_ = 0;
    bool in_loop_ = false;
    bool far_ = false;
    bool finite_ = true;
};

} // namespace tama
