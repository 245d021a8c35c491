// The canvases that derive from a canvas, and its plain shapes.
#include "graphics/canvas_access.hpp"

#include <tama/animation.hpp>

#include <cmath>

namespace tama {
namespace {

Shape covering(PixelBox box, Pixel color, std::uint32_t brush) {
    const Vec2 half = Vec2i{box.right - box.left, box.bottom - box.top}.as<float>() / 2;
    return {Vec2i{box.left, box.top}.as<float>() + half, {half.x, 0}, {0, half.y}, color, brush};
}

/// Moves both ends of an upright box's axis to whole pixels. Returns the share of a pixel that it
/// covered if it lay between two pixel centres, and so would have vanished.
[[gnu::always_inline]] inline float snap(float& middle, float& reach) {
    const float low = std::floor(middle - reach + leading_edge_bias);
    const float high = std::floor(middle + reach + trailing_edge_bias);
    const float share = high > low ? 1 : 2 * reach;
    middle = high > low ? (low + high) / 2 : std::floor(middle) + 0.5F;
    reach = max(high - low, 1) / 2;
    return share;
}

/// A stroke's thickness in whole pixels, so that it is the same wherever it lies.
float even_thickness(float pixels) { return pixels < 1 ? pixels : std::floor(pixels + 0.5F); }

/// Cuts the line down to the part that is at most `limit` from the origin on both axes.
bool shorten(Vec2d& from, Vec2d& to, double limit) {
    for (const auto axis : {&Vec2d::x, &Vec2d::y}) {
        if (min(from.*axis, to.*axis) > limit || max(from.*axis, to.*axis) < -limit) return false;
        const Vec2d step = (to - from) / (to.*axis - from.*axis);
        const Vec2d anchor = abs(from.*axis) < abs(to.*axis) ? from : to;
        for (Vec2d* end : {&from, &to}) {
            if (abs(end->*axis) <= limit) continue;
            *end = anchor + step * (clamp(end->*axis, -limit, limit) - anchor.*axis);
        }
    }
    return true;
}

std::uint32_t hollow_brush(DrawList& list, const Brush& filled, Vec2 hole) {
    // Outlines come in rows of the same size.
    const Brush& last = list.brushes().back();
    if (last.hole == hole && last.kind == filled.kind && last.clip == filled.clip) {
        return static_cast<std::uint32_t>(list.brushes().size() - 1);
    }
    Brush hollow = filled;
    hollow.hole = hole;
    return list.add(hollow);
}

[[gnu::always_inline]] inline Shape ellipse(CanvasAccess access, Vec2 center, float radius,
                                            Color color, std::uint32_t clip) {
    const Vec2 radii = access.scale() * radius;
    return {access.pixel(center),
            {radii.x, 0},
            {0, radii.y},
            access.paint(color),
            clip + static_cast<std::uint32_t>(ShapeKind::ellipse)};
}

} // namespace

PixelBox snapped(Vec2 corner, Vec2 opposite, PixelBox clip) {
    if (std::isunordered(corner.x, opposite.x) || std::isunordered(corner.y, opposite.y)) return {};
    const auto whole = [](float edge, int low, int high) {
        return static_cast<int>(clamp(edge, static_cast<float>(low), static_cast<float>(high)));
    };
    return {whole(min(corner.x, opposite.x) + leading_edge_bias, clip.left, clip.right),
            whole(min(corner.y, opposite.y) + leading_edge_bias, clip.top, clip.bottom),
            whole(max(corner.x, opposite.x) + trailing_edge_bias, clip.left, clip.right),
            whole(max(corner.y, opposite.y) + trailing_edge_bias, clip.top, clip.bottom)};
}

Canvas::Canvas(DrawList& list, Vec2 field, const Host& host)
    : list_(&list), host_(&host), field_(field), origin_(list.surface().viewport.top_left()),
      x_axis_{list.surface().viewport.w / field.x, 0},
      y_axis_{0, list.surface().viewport.h / field.y} {}

void Canvas::clear(Color color) {
    const CanvasAccess access{*this};
    if (!access.clip().empty()) list_->add(covering(access.clip(), access.paint(color), clip_));
}

void Canvas::rect(Rect area, Color color, float angle) {
    if (!(area.w > 0 && area.h > 0)) return;
    const CanvasAccess access{*this};
    Shape shape = access.box(area.center(), area.size(), angle, color);
    if (shape.on_grid()) {
        // Whole pixels keep upright rectangles crisp, and leave no seam between neighbours.
        Vec2 half = shape.extent();
        if (angle == 0 && max(half.x, half.y) > 4096) {
            // Far from the centre, only the corners still say where the edges are.
            const PixelBox box =
                snapped(access.pixel(area.top_left()), access.pixel({area.right(), area.bottom()}),
                        access.clip());
            if (!box.empty()) return list_->add(covering(box, shape.color, clip_));
        }
        const float share = snap(shape.center.x, half.x) * snap(shape.center.y, half.y);
        if (share < 1) shape.color = access.paint(color.faded(share));
        shape.x_axis = {half.x, 0};
        shape.y_axis = {0, half.y};
    }
    list_->add(shape);
}

void Canvas::rect_outline(Rect area, Color color, float thickness, float angle) {
    if (!(area.w > 0 && area.h > 0 && thickness > 0)) return;
    const CanvasAccess access{*this};
    Shape shape = access.box(area.center(), area.size(), angle, color);
    Vec2 hole{1 - 2 * thickness / area.w, 1 - 2 * thickness / area.h};
    if (shape.on_grid()) {
        Vec2 half = shape.extent();
        snap(shape.center.x, half.x);
        snap(shape.center.y, half.y);
        shape.x_axis = {half.x, 0};
        shape.y_axis = {0, half.y};
        const Vec2 stroke = access.scale() * thickness;
        hole = {1 - even_thickness(stroke.x) / half.x, 1 - even_thickness(stroke.y) / half.y};
    }
    if (!(hole.x > 0 && hole.y > 0)) return rect(area, color, angle);
    shape.brush = hollow_brush(*list_, list_->brush(shape), hole);
    list_->add(shape);
}

void Canvas::disc(Vec2 center, float radius, Color color) {
    if (radius > 0) list_->add(ellipse({*this}, center, radius, color, clip_));
}

void Canvas::discs(std::span<const float> xs, std::span<const float> ys, float radius,
                   Color color) {
    if (!(radius > 0)) return;
    const Canvas local = *this; // which the list's stores cannot alias
    const Shape shape = ellipse({local}, {}, radius, color, clip_);
    const Stamp stamp = list_->stamp(shape);
    for (std::size_t index = 0; index < min(xs.size(), ys.size()); ++index) {
        local.list_->add(stamp, CanvasAccess{local}.pixel({xs[index], ys[index]}), shape.color);
    }
}

void Canvas::ring(Vec2 center, float radius, Color color, float thickness) {
    if (!(radius > 0 && thickness > 0)) return;
    Shape shape = ellipse({*this}, center, radius, color, clip_);
    const float hole = 1 - thickness / radius;
    if (hole > 0) shape.brush = hollow_brush(*list_, list_->brush(shape), {hole, hole});
    list_->add(shape);
}

void Canvas::line(Vec2 from, Vec2 to, Color color, float thickness) {
    if (!(thickness > 0)) return;
    const CanvasAccess access{*this};
    Vec2d start = access.pixel(from).as<double>();
    Vec2d end = access.pixel(to).as<double>();
    const Vec2d along = to.as<double>() - from.as<double>();
    if (along == Vec2d{} || !shorten(start, end, 1 << 15)) return;
    const Vec2 side = Vec2d{-along.y, along.x}.with_length(thickness / 2).as<float>();
    Shape shape{((start + end) / 2).as<float>(), ((end - start) / 2).as<float>(),
                access.offset(side), access.paint(color), clip_};
    if (shape.on_grid()) {
        const auto along_axis = shape.upright() ? &Vec2::x : &Vec2::y;
        const auto across_axis = shape.upright() ? &Vec2::y : &Vec2::x;
        Vec2 half = shape.extent();
        const float stroke = even_thickness(2 * half.*across_axis);
        half.*across_axis = max(stroke, 1) / 2;
        shape.center.*across_axis =
            std::floor(shape.center.*across_axis - half.*across_axis + leading_edge_bias) +
            half.*across_axis;
        const float share = min(stroke, 1) * snap(shape.center.*along_axis, half.*along_axis);
        shape = {shape.center, {half.x, 0}, {0, half.y}, access.paint(color.faded(share)), clip_};
    }
    list_->add(shape);
}

void Canvas::sprite(const Sheet& sheet, int frame, Vec2 center, SpriteStyle style) {
    style.part = sheet.part(frame);
    sprite(sheet.texture, center, style);
}

Canvas Canvas::through(const Camera& camera) const {
    const CanvasAccess access{*this};
    const Vec2 turn = Vec2{camera.zoom, 0}.rotated(camera.angle);
    Canvas view = *this;
    view.x_axis_ = access.offset(camera.flip_x ? -turn : turn);
    view.y_axis_ = access.offset(camera.flip_y ? Vec2{turn.y, -turn.x} : Vec2{-turn.y, turn.x});
    if (camera.flip_x) view.mirror_.x = -mirror_.x;
    if (camera.flip_y) view.mirror_.y = -mirror_.y;
    view.origin_ = access.pixel(field_ / 2) - CanvasAccess{view}.offset(camera.center);
    return view;
}

Canvas Canvas::clipped(Rect area) const {
    const CanvasAccess access{*this};
    const Vec2 center = access.pixel(area.center());
    const Vec2 half =
        Shape{center, x_axis_ * (max(area.w, 0) / 2), y_axis_ * (max(area.h, 0) / 2)}.extent();
    Canvas view = *this;
    view.clip_ = list_->add_clip(snapped(center - half, center + half, access.clip()));
    return view;
}

Canvas Canvas::blended(Blend blend) const {
    Canvas view = *this;
    view.blend_ = blend;
    return view;
}

Canvas Canvas::fitted(Vec2 field, Rect area) const {
    const float scale = min(area.w / field.x, area.h / field.y);
    const Rect place = Rect::around(area.center(), field * scale);
    Canvas view = clipped(place);
    view.field_ = field;
    view.origin_ = CanvasAccess{*this}.pixel(place.top_left());
    view.x_axis_ *= scale;
    view.y_axis_ *= scale;
    return view;
}

Rect Canvas::visible() const {
    const PixelBox clip = CanvasAccess{*this}.clip();
    const float area = cross(x_axis_, y_axis_);
    if (clip.empty() || area == 0) return {};
    const auto in_units = [&](Vec2 pixels) {
        return Vec2{cross(pixels, y_axis_), cross(x_axis_, pixels)} / area;
    };
    const Shape view = covering(clip, {}, clip_);
    const Vec2 half = Shape{{}, in_units(view.x_axis), in_units(view.y_axis)}.extent();
    return Rect::around(in_units(view.center - origin_), half * 2);
}

Vec2 Canvas::terminal_cell() const {
    const Vec2 cell = list_->surface().cell.as<float>();
    const Vec2 scale = CanvasAccess{*this}.scale();
    return scale.x > 0 && scale.y > 0 ? Vec2{cell.x / scale.x, cell.y / scale.y} : Vec2{};
}

} // namespace tama
