// Fills and strokes. Each is one polygon, so a translucent one is even where it overlaps itself.
#include "graphics/polygon_writer.hpp"
#include "graphics/tracer.hpp"

#include <array>
#include <utility>

namespace tama {
namespace {

struct FillPen {
    void corner(Vec2 point) { polygon.add(point); }
    void bend(Vec2 point) { polygon.add(point); }
    void curve(Vec2 /*first_heading*/, Vec2 /*last_heading*/) {}
    void end(bool /*closed*/) { polygon.close(); }

    PolygonWriter& polygon;
};

/// Collects each piece, and then goes out along one side of it and back along the other.
class StrokePen {
public:
    StrokePen(PolygonWriter& polygon, std::vector<Quad>& scratch, const StrokeStyle& style,
              float tolerance)
        : polygon_(polygon), points_(scratch), style_(style), radius_(style.thickness / 2),
          shortest_(tolerance / 64) {
        const float flat = radius_ / (radius_ + tolerance);
        flat_ = max(1, 2 * flat * flat);
        const float half_step = min(max(0.92F, 1 - tolerance / radius_), 0.9999F);
        step_.x = 2 * half_step * half_step - 1;
        step_.y = sqrt(1 - step_.x * step_.x);
    }

    void corner(Vec2 point) {
        add(point, false);
        headings(count_ - 1).first = std::exchange(arriving_, {});
    }

    void bend(Vec2 point) { add(point, true); }

    void curve(Vec2 first_heading, Vec2 last_heading) {
        headings(count_ - 1).second = first_heading.with_length(1);
        arriving_ = last_heading.with_length(1);
    }

    void end(bool closed) {
        closed = closed || style_.closed;
        while (closed && count_ > 1 && coincide(at(count_ - 1), at(0))) {
            headings(0).first = headings(count_ - 1).first;
            --count_;
        }
        const int last = count_ - 1;
        if (last > 0) measure();
        if (last == 0) {
            cap(at(0), {1, 0});
            cap(at(0), {-1, 0});
        } else if (last > 0 && closed) {
            side(0, last + 1, 1);
            polygon_.close();
            side(last, last + 1, -1);
        } else if (last > 0) {
            cap(at(0), leg_from(1, -1).along(-headings(0).second, radius_).heading);
            side(1, last - 1, 1);
            cap(at(last), leg_from(last - 1, 1).along(headings(last).first, radius_).heading);
            side(last - 1, last - 1, -1);
        }
        polygon_.close();
        count_ = 0;
    }

private:
    struct Leg {
        /// Caps and joins follow a curve itself, not the line that stands for its end, unless
        /// it is tighter than the stroke's `radius`: the leg's inner side would then run backward.
        Leg along(Vec2 curve, float radius) const {
            Leg leg = *this;
            leg.curved =
                dot(curve, heading) > 0.5F && 2 * radius * abs(cross(curve, heading)) < length;
            if (leg.curved) leg.heading = curve;
            return leg;
        }

        float length;
        Vec2 heading;
        bool curved = false;
    };

    static constexpr float sharpest_miter = 2.0F / (4 * 4);

    /// For each point: itself and its `miter`; its `headings`; the leg to the next, and `in_curve`.
    static constexpr std::size_t quads = 3;

    static Vec2 left_of(Vec2 heading) { return {heading.y, -heading.x}; }

    Vec2 at(int index) const { return points_[quads * index].first; }
    bool in_curve(int index) const { return points_[quads * index + 2].second.y != 0; }

    /// From a point to the left side, where both sides turn at single points. Else zero.
    Vec2& miter(int index) { return points_[quads * index].second; }

    /// Of the curves that arrive at a point and leave it; zero for none.
    Quad& headings(int index) { return points_[quads * index + 1]; }

    /// To the next point, or with a `step` of -1 to the one before.
    Leg leg_from(int index, int step) const {
        const int first = step > 0 ? index : (index > 0 ? index : count_) - 1;
        const Quad& onward = points_[quads * first + 2];
        return {onward.second.x, onward.first * static_cast<float>(step)};
    }

    bool coincide(Vec2 a, Vec2 b) const {
        return abs(a.x - b.x) <= shortest_ && abs(a.y - b.y) <= shortest_;
    }

    [[gnu::always_inline]] void add(Vec2 point, bool within_curve) {
        if (count_ > 0 && coincide(point, at(count_ - 1))) return;
        if (count_ > most_edges) PolygonWriter::refuse();
        const std::size_t first = quads * count_++;
        if (points_.size() < first + quads) points_.resize(2 * first + quads);
        points_[first].first = point;
        points_[first + 1] = {};
        points_[first + 2].second.y = within_curve ? 1 : 0;
    }

    /// Finds each leg, and the miters of plain turns, which are most of those in a curve.
    void measure() {
        for (int index = 0; index < count_; ++index) {
            const FloatPair way =
                as_pair(at(index + 1 < count_ ? index + 1 : 0)) - as_pair(at(index));
            const float length = as_vector(way).length();
            Quad& onward = points_[quads * index + 2];
            onward.first = as_vector(way / length);
            onward.second.x = length;
        }
        for (int index = 0; index < count_; ++index) {
            const auto [in, out] = legs_at(index, 1);
            const float openness = 1 + dot(in.heading, out.heading);
            const bool mitered =
                !in_curve(index) && style_.join == Join::miter && !in.curved && !out.curved;
            const bool plain =
                (openness >= flat_ || mitered) && inner_sides_meet(in, out, openness);
            miter(index) =
                plain ? left_of(in.heading + out.heading) * (radius_ / openness) : Vec2{};
        }
    }

    /// Those that lead to a point and from it, going in steps of 1 or -1.
    [[gnu::always_inline]] std::array<Leg, 2> legs_at(int index, int step) {
        const Leg back = leg_from(index, -step);
        const Leg in{back.length, -back.heading};
        const Leg out = leg_from(index, step);
        if (headings(index).first == Vec2{} && headings(index).second == Vec2{}) return {in, out};
        const auto [arriving, leaving] = headings(index);
        return {in.along(step > 0 ? arriving : -leaving, radius_),
                out.along(step > 0 ? leaving : -arriving, radius_)};
    }

    bool inner_sides_meet(const Leg& in, const Leg& out, float openness) const {
        return openness > sharpest_miter && 2 * abs(cross(in.heading, out.heading)) * radius_ <=
                                                openness * min(in.length, out.length);
    }

    /// The left side of `corners` corners from `index` on.
    void side(int index, int corners, int step) {
        for (; corners > 0; --corners, index += step) {
            if (const FloatPair offset = as_pair(miter(index)); !both(offset == 0)) {
                polygon_.add(as_pair(points_[quads * index].first) +
                             offset * static_cast<float>(step));
                continue;
            }
            const auto [in, out] = legs_at(index, step);
            const Join bend = spare_ > 0 ? Join::round : Join::bevel;
            const int points = polygon_.points();
            turn(at(index), in, out, in_curve(index) ? bend : style_.join);
            if (in_curve(index)) spare_ -= max(polygon_.points() - points - 3, 0);
        }
    }

    void turn(Vec2 point, const Leg& in, const Leg& out, Join join) {
        const Vec2 from = left_of(in.heading);
        const Vec2 to = left_of(out.heading);
        const float sine = cross(from, to);
        const float openness = 1 + dot(from, to); // 2 for no turn, 0 for turning back
        const bool inside = sine < 0;
        const bool sides_meet = inside ? inner_sides_meet(in, out, openness)
                                       : openness >= (join == Join::miter ? sharpest_miter : flat_);
        const auto meeting = [&] { return point + (from + to) * (radius_ / openness); };
        // A curve's side goes straight on only from where the curve ends.
        const bool straight = !(in.curved || out.curved) || openness >= flat_;
        if (sides_meet && (inside || straight)) return polygon_.add(meeting());
        polygon_.add(point + from * radius_);
        if (inside) {
            polygon_.add(point); // each leg then keeps all of its own rectangle
        } else if (sides_meet) {
            polygon_.add(meeting());
        } else if (join == Join::round) {
            round_off(point, from, to);
        }
        polygon_.add(point + to * radius_);
    }

    /// From the left side round the end to the right.
    void cap(Vec2 point, Vec2 heading) {
        const Vec2 left = left_of(heading);
        const Vec2 beyond = style_.cap == Cap::square ? heading * radius_ : Vec2{};
        polygon_.add(point + left * radius_);
        if (style_.cap == Cap::square) {
            polygon_.add(point + left * radius_ + beyond);
            polygon_.add(point - left * radius_ + beyond);
        }
        if (style_.cap == Cap::round) round_off(point, left, -left);
        polygon_.add(point - left * radius_);
    }

    /// The points between two directions, clockwise and no more than half a turn apart.
    void round_off(Vec2 center, Vec2 from, Vec2 to) {
        for (int steps = 0; steps < 128 && dot(from, to) < step_.x; ++steps) {
            from = from * step_.x - left_of(from) * step_.y;
            polygon_.add(center + from * radius_);
        }
    }

    PolygonWriter& polygon_;
    std::vector<Quad>& points_;
    int count_ = 0;
    StrokeStyle style_;
    float radius_;
    float shortest_;
    float flat_; // the openness from which all joins look alike
    Vec2 step_;  // the cosine and sine of the angle between the points of a round join
    Vec2 arriving_;
    // For rounding within curves. One so far out that it is all noise would pass the limit on
    // edges.
    int spare_ = most_edges / 8;
};

} // namespace

void Canvas::fill(const OutlineView& outline, const Paint& paint) {
    if (Tracer::is_unseen(outline, 0, *this)) return;
    PolygonWriter polygon{*this};
    FillPen pen{polygon};
    Tracer{*this}.trace(outline, pen);
    polygon.finish(paint);
}

void Canvas::stroke(const OutlineView& outline, const Paint& paint, const StrokeStyle& style) {
    if (!(style.thickness > 0)) return;
    StrokeStyle shown = style;
    // In a terminal, a line that is thinner than a half block would be lost.
    shown.thickness = max(style.thickness, list_->surface().cell.x > 0 ? terminal_cell().x : 0);
    if (Tracer::is_unseen(outline, 2 * shown.thickness, *this)) return; // the longest miter
    const Tracer tracer{*this};
    PolygonWriter polygon{*this};
    StrokePen pen{polygon, list_->scratch(), shown, tracer.tolerance()};
    tracer.trace(outline, pen);
    polygon.finish(paint);
}

void Canvas::stroke(const OutlineView& outline, const Paint& paint) { stroke(outline, paint, {}); }

} // namespace tama
