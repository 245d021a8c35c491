#include "graphics/polygon_writer.hpp"

#include <tama/error.hpp>

#include <cmath>
#include <utility>

namespace tama {

PolygonWriter::PolygonWriter(const Canvas& canvas)
    : access_{canvas}, edges_(access_.list().figure_data()), first_(edges_.size()),
      view_(as_rect(access_.clip())), view_end_{view_.right(), view_.bottom()},
      origin_(as_pair(access_.pixel(access_.anchor()))), x_axis_(access_.axes().x()),
      y_axis_(access_.axes().y()) {}

void PolygonWriter::refuse() {
    static_assert(most_edges == 131'072);
    throw Error("a fill or stroke has at most 131,072 edges, with those of its curves and joins");
}

void PolygonWriter::note_far(Vec2 pixel) {
    far_ = true;
    finite_ = finite_ && std::isfinite(pixel.x) && std::isfinite(pixel.y);
}

void PolygonWriter::add_far_edge(Vec2d from, Vec2d to) {
    if (!finite_) return;
    const Vec2d near = dot(from, from) < dot(to, to) ? from : to;
    const double slope = (to.x - from.x) / (to.y - from.y);
    const double start = clamp(from.y, view_.y, view_.bottom());
    const double end = clamp(to.y, view_.y, view_.bottom());
    // What lies beside the view is pressed against its side, and still winds as it did.
    const auto x_at = [&](double y) {
        return clamp(near.x + (y - near.y) * slope, view_.x, view_.right());
    };
    const auto crossing = [&](double x) {
        const double y = slope != 0 ? near.y + (x - near.x) / slope : start;
        return clamp(y, min(start, end), max(start, end));
    };
    std::array heights{start, crossing(view_.x), crossing(view_.right()), end};
    if (to.x < from.x) std::swap(heights[1], heights[2]);
    Vec2 last = Vec2d{x_at(start), start}.as<float>();
    for (const double y : std::span{heights}.subspan(1)) {
        const Vec2 next = Vec2d{x_at(y), std::floor(y * 1024 + 0.5) / 1024}.as<float>();
        if (next.y != last.y) edges_.push_back({last, next});
        last = next;
    }
}

/// Returns false for a gradient with no length, which is all of its last colour.
bool PolygonWriter::add_gradient(const Paint& paint) {
    const Vec2d origin = access_.pixel(paint.origin_).as<double>();
    const Vec2d along = access_.offset(paint.way_).as<double>();
    const Vec2d across = access_.offset({-paint.way_.y, paint.way_.x}).as<double>();
    const double area = cross(along, across);
    if (!(abs(area) > 1e-9 && abs(area) < 1e30 && origin.length() < 1e9)) return false;
    const auto plane = [&](Vec2d normal) {
        return Plane{(normal / area).as<float>(), static_cast<float>(-dot(normal, origin) / area)};
    };
    GradientData data{.along = plane({across.y, -across.x}),
                      .radial = paint.radial_ ? 1.0F : 0.0F,
                      .across = plane({-along.y, along.x}),
                      .count = static_cast<float>(paint.count_)};
    for (int index = 0; index < paint.count_; ++index) {
        const Pixel color = access_.paint(paint.stops_[index].color);
        const float start = paint.stops_[max(index - 1, 0)].at;
        data.stops[index] = {as_quad(color),
                             start,
                             1 / max(paint.stops_[index].at - start, 1e-6F),
                             {static_cast<float>(color >> 16), static_cast<float>(color & 0xffff)}};
    }
    append_as_quads(edges_, data);
    return true;
}

void PolygonWriter::finish(const Paint& paint) {
    close();
    const PixelBox box = touched(as_vector(low_), as_vector(high_), access_.clip());
    if (!finite_ || box.empty() || edges_.size() == first_) return edges_.resize(first_);
    DrawList& list = access_.list();
    const Vec2 size = as_vector(high_ - low_);
    if (max(size.x, size.y) < 2.5F * static_cast<float>(list.surface().cell.x)) {
        // A terminal could show no more of it than a speck, and keeps specks that are ellipses.
        edges_.resize(first_);
        const Color color = mix(paint.stops_[0].color, paint.stops_[paint.count_ - 1].color, 0.5F);
        return list.add(Shape{as_vector(low_) + size / 2,
                              {size.x / 2, 0},
                              {0, size.y / 2},
                              access_.paint(color),
                              access_.plain_brush(ShapeKind::ellipse)});
    }
    const Figure figure{&polygon_technique, static_cast<std::uint32_t>(first_),
                        static_cast<std::uint32_t>(edges_.size() - first_),
                        paint.count_ > 1 && add_gradient(paint)};
    const std::uint32_t brush = list.add(Brush{
        .kind = ShapeKind::figure, .clip = box, .finish = access_.finish(), .figure = figure});
    list.add(Shape::covering(box, access_.paint(paint.stops_[paint.count_ - 1].color), brush));
}

} // namespace tama
