// The canvases that derive from a canvas, and its plain shapes.
#include "graphics/canvas_access.hpp"

#include <tama/animation.hpp>

#include <cmath>

namespace tama {
namespace {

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

/// The same on both axes of a box that is near the view and over a pixel across.
[[gnu::always_inline]] inline void snap(FloatPair& middle, FloatPair& reach) {
    const FloatPair low = rounded(middle + (leading_edge_bias - 0.5F - reach));
    const FloatPair high = rounded(middle + (trailing_edge_bias - 0.5F + reach));
    middle = (low + high) * 0.5F;
    reach = (high - low) * 0.5F;
}

/// Adds a rectangle on the grid that is thin or huge.
[[gnu::noinline]] void add_odd_rect(CanvasAccess access, Rect area, float angle, Color color) {
    const std::uint32_t brush = access.plain_brush(ShapeKind::box);
    Vec2 middle = access.middle(area);
    Vec2 half = as_vector(access.axes(as_pair(area.size()), angle).extent());
    if (angle == 0 && max(half.x, half.y) > 4096) {
        // Far from the centre, only the corners still say where the edges are.
        const PixelBox box = snapped(access.pixel(area.top_left()),
                                     access.pixel({area.right(), area.bottom()}), access.clip());
        if (!box.empty())
            return access.list().add(Shape::covering(box, access.paint(color), brush));
    }
    const float share = snap(middle.x, half.x) * snap(middle.y, half.y);
    access.list().shape_list().add(as_pair(middle), Axes::upright(as_pair(half)),
                                   access.paint(share < 1 ? color.faded(share) : color), brush);
}

/// Whole pixels keep upright rectangles crisp, and leave no seam between neighbours.
[[gnu::always_inline]] inline void add_rect_on_grid(CanvasAccess access, Rect area, float angle,
                                                    Color color, FloatPair half) {
    if (!both((half >= 0.75F) & (half <= 4096))) [[unlikely]]
        return add_odd_rect(access, area, angle, color);
    ShapeList& shapes = access.list().shape_list();
    FloatPair middle = as_pair(access.middle(area));
    if (!shapes.shows(middle, half)) return;
    snap(middle, half);
    shapes.add_shown(middle, Axes::upright(half), access.paint(color),
                     access.plain_brush(ShapeKind::box));
}

/// Its calls would make `Canvas::rect` save registers for every plain rectangle.
[[gnu::noinline]] void add_any_rect(CanvasAccess access, Rect area, float angle, Color color) {
    const Axes axes = access.axes(std::bit_cast<CanvasAccess::Pairs>(area).size, angle);
    if (axes.on_grid()) return add_rect_on_grid(access, area, angle, color, axes.extent());
    access.list().shape_list().add(as_pair(access.middle(area)), axes, access.paint(color),
                                   access.plain_brush(ShapeKind::box));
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
    if (last.hole == hole && last.kind == filled.kind && last.clip == filled.clip &&
        last.finish == filled.finish) {
        return static_cast<std::uint32_t>(list.brushes().size() - 1);
    }
    Brush hollow = filled;
    hollow.hole = hole;
    return list.add(hollow);
}

/// Of a circle in pixels, which is an ellipse if the viewport is stretched.
[[gnu::always_inline]] inline FloatPair radii_of(CanvasAccess access, float radius) {
    const Axes frame = access.axes();
    if (Shape{{}, as_vector(frame.x()), as_vector(frame.y())}.upright()) [[likely]]
        return frame.extent() * radius;
    return as_pair(access.scale()) * radius;
}

[[gnu::always_inline]] inline void add_ellipse(CanvasAccess access, Vec2 center, float radius,
                                               Color color, std::uint32_t brush) {
    ShapeList& shapes = access.list().shape_list();
    const FloatPair middle = as_pair(access.pixel(center));
    const FloatPair radii = radii_of(access, radius);
    if (shapes.shows(middle, radii))
        shapes.add_shown(middle, Axes::upright(radii), access.paint(color), brush);
}

/// How far along each axis an offset in pixels goes.
Vec2 in_units(Vec2d pixels, Vec2 x_axis, Vec2 y_axis) {
    const Vec2d x = x_axis.as<double>();
    const Vec2d y = y_axis.as<double>();
    const double area = cross(x, y);
    return area != 0 ? (Vec2d{cross(pixels, y), cross(x, pixels)} / area).as<float>() : Vec2{};
}

/// The step between floats in `view`, if it could open a seam and a shape could grow by it unseen.
float visible_grain(const Canvas& view) {
    const Rect seen = view.visible();
    const float farthest = max(max(-seen.x, seen.right()), max(-seen.y, seen.bottom()));
    // The outermost tiles reach a little past the view.
    const float reached = 1.125F * farthest;
    const float grain = std::nextafter(reached, 2 * reached) - reached;
    const Vec2 scale = CanvasAccess{view}.scale();
    const float pixels = grain * max(scale.x, scale.y);
    return pixels > (trailing_edge_bias - leading_edge_bias) / 2 && pixels <= 1 ? grain : 0;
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

Vec2 CanvasAccess::in_whole_grains(Vec2 size) const {
    const auto grown = [grain = canvas.grain_](float length) {
        return std::copysign(std::ceil(abs(length) / grain) * grain, length);
    };
    return {grown(size.x), grown(size.y)};
}

Axes CanvasAccess::overlapping(Axes axes) {
    const auto growth = [](FloatPair axis) {
        const float length = as_vector(axis).length();
        return length < 3 ? 1 : 1 + 0.5F / length;
    };
    return axes.scaled(FloatPair{growth(axes.x()), growth(axes.y())});
}

Canvas::Canvas(DrawList& list, Vec2 field, const Host& host)
    : list_(&list), queue_(&list.shape_list().queue()), host_(&host), field_(field),
      origin_(list.surface().viewport.top_left()), x_axis_{list.surface().viewport.w / field.x, 0},
      y_axis_{0, list.surface().viewport.h / field.y}, view_(list.new_view()) {}

void Canvas::clear(Color color) {
    const CanvasAccess access{*this};
    if (!access.clip().empty())
        list_->add(Shape::covering(access.clip(), access.paint(color), clip_));
}

void Canvas::rect(Rect area, Color color, float angle) {
    const FloatPair size = std::bit_cast<CanvasAccess::Pairs>(area).size;
    if (!both(size > 0)) return;
    const CanvasAccess access{*this};
    if (angle != 0 || access.hides_seams()) return add_any_rect(access, area, angle, color);
    add_rect_on_grid(access, area, 0, color, access.axes().scaled(size * 0.5F).extent());
}

void CanvasAccess::rects(std::size_t count, const float* xs, const float* ys, const float* angles,
                         Vec2 size, Color color) const {
    if (!(size.x > 0 && size.y > 0)) return;
    const FloatPair half = as_pair(size) * 0.5F;
    const Axes frame = axes();
    const Pixel pixel = paint(color);
    const std::uint32_t brush = canvas.clip_;
    ShapeList& shapes = list().shape_list();
    // Two short chains of sums keep the CPU busier than a long one.
    std::array<Turn<FourFloats>, 16> turns;
    std::array<std::array<FourFloats, 2>, turns.size()> centers;
    for (std::size_t first = 0; first < count; first += 4 * turns.size()) {
        const std::size_t some = min(count - first, 4 * turns.size());
        for (std::size_t index = 0; index < some; index += 4) {
            const auto four = [&](const float* numbers) {
                return four_at<FourFloats>(numbers + first + index);
            };
            turns[index / 4] = Turn<FourFloats>::of(four(angles));
            centers[index / 4] = pixels(four(xs), four(ys));
        }
        for (std::size_t index = 0; index < some; ++index) {
            const std::size_t lane = index % 4;
            const auto& [quarters, cosine, sine] = turns[index / 4];
            const auto& [x, y] = centers[index / 4];
            const Axes turned =
                Axes::turned({quarters[lane], cosine[lane], sine[lane]}).scaled(half).in(frame);
            // `rect` snaps these, or under a turned camera grows them.
            if (turned.on_grid() || sine[lane] == 0) [[unlikely]] {
                const Vec2 center{xs[first + index], ys[first + index]};
                Canvas{canvas}.rect(Rect::around(center, size), color, angles[first + index]);
            } else {
                shapes.add(FloatPair{x[lane], y[lane]}, turned, pixel, brush);
            }
        }
    }
}

void Canvas::rect_outline(Rect area, Color color, float thickness, float angle) {
    if (!(area.w > 0 && area.h > 0 && thickness > 0)) return;
    const CanvasAccess access{*this};
    Axes axes = access.axes(as_pair(area.size()), angle);
    Vec2 middle = access.middle(area);
    Vec2 hole{1 - 2 * thickness / area.w, 1 - 2 * thickness / area.h};
    if (axes.on_grid()) {
        Vec2 half = as_vector(axes.extent());
        snap(middle.x, half.x);
        snap(middle.y, half.y);
        axes = Axes::upright(as_pair(half));
        const Vec2 stroke = access.scale() * thickness;
        hole = {1 - even_thickness(stroke.x) / half.x, 1 - even_thickness(stroke.y) / half.y};
    }
    if (!(hole.x > 0 && hole.y > 0)) return rect(area, color, angle);
    list_->shape_list().add(as_pair(middle), axes, access.paint(color),
                            hollow_brush(*list_, list_->brushes()[clip_], hole));
}

void Canvas::disc(Vec2 center, float radius, Color color) {
    if (!(radius > 0)) return;
    const CanvasAccess access{*this};
    add_ellipse(access, center, radius, color, access.plain_brush(ShapeKind::ellipse));
}

void Canvas::discs(std::span<const float> xs, std::span<const float> ys, float radius,
                   Color color) {
    if (!(radius > 0)) return;
    const Canvas local = *this; // which the list's stores cannot alias
    const CanvasAccess access{local};
    const FloatPair radii = radii_of(access, radius);
    const Shape shape{{},
                      {radii[0], 0},
                      {0, radii[1]},
                      access.paint(color),
                      access.plain_brush(ShapeKind::ellipse)};
    ShapeList& shapes = list_->shape_list();
    const Stamp stamp = shapes.stamp(shape);
    for (std::size_t index = 0; index < min(xs.size(), ys.size()); ++index) {
        shapes.add(stamp, access.pixel({xs[index], ys[index]}), shape.color);
    }
}

void Canvas::ring(Vec2 center, float radius, Color color, float thickness) {
    if (!(radius > 0 && thickness > 0)) return;
    const CanvasAccess access{*this};
    std::uint32_t brush = access.plain_brush(ShapeKind::ellipse);
    const float hole = 1 - thickness / radius;
    if (hole > 0) brush = hollow_brush(*list_, list_->brushes()[brush], {hole, hole});
    add_ellipse(access, center, radius, color, brush);
}

void Canvas::line(Vec2 from, Vec2 to, Color color, float thickness) {
    if (!(thickness > 0)) return;
    const CanvasAccess access{*this};
    Vec2d start = access.pixel(from).as<double>();
    Vec2d end = access.pixel(to).as<double>();
    const Vec2d along = to.as<double>() - from.as<double>();
    constexpr float far = 1 << 15;
    const bool near = within(as_pair(access.pixel(from)), FloatPair{far, far}) &&
                      within(as_pair(access.pixel(to)), FloatPair{far, far});
    if (along == Vec2d{} || !(near || shorten(start, end, far))) return;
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
    const auto [part, whole, offset] = sheet.at(frame);
    style.part = part;
    if (part.size() != whole || offset != Vec2{}) {
        // What is left of a trimmed frame goes where it would have been.
        if (part.w == 0 || part.h == 0) return;
        const Vec2 scale = style.size == Vec2{}
                               ? Vec2{1, 1}
                               : Vec2{style.size.x / whole.x, style.size.y / whole.y};
        Vec2 way{(offset.x + (0.5F - style.pivot.x) * whole.x) * scale.x,
                 (offset.y + (0.5F - style.pivot.y) * whole.y) * scale.y};
        if (style.flip_x) way.x = -way.x;
        if (style.flip_y) way.y = -way.y;
        center += way.rotated(style.angle);
        style.size = {part.w * scale.x, part.h * scale.y};
        style.pivot = {0.5F, 0.5F};
    }
    sprite(sheet.texture, center, style);
}

Canvas Canvas::through(const Camera& camera) const {
    const CanvasAccess access{*this};
    const Vec2 turn = Vec2{camera.zoom, 0}.rotated(camera.angle);
    Canvas view = *this;
    view.view_ = access.new_view();
    view.x_axis_ = access.offset(camera.flip_x ? -turn : turn);
    view.y_axis_ = access.offset(camera.flip_y ? Vec2{turn.y, -turn.x} : Vec2{-turn.y, turn.x});
    if (camera.flip_x) view.mirror_.x = -mirror_.x;
    if (camera.flip_y) view.mirror_.y = -mirror_.y;

    const auto offset = [](const Canvas& on, Vec2d by) {
        return on.x_axis_.as<double>() * by.x + on.y_axis_.as<double>() * by.y;
    };
    // From our zero to the world's, in pixels. Crisp things each move to whole pixels, and keep
    // their distances only if the camera does too.
    Vec2d shift = offset(*this, field_.as<double>() / 2) - offset(view, camera.center.as<double>());
    if (Shape{{}, view.x_axis_, view.y_axis_}.on_grid()) {
        const Vec2d exact = shift;
        shift = {std::ceil(shift.x - leading_edge_bias), std::ceil(shift.y - leading_edge_bias)};
        if (Compositor* compositor = list_->compositor()) {
            view.clip_ = compositor->gliding(*this, (exact - shift).as<float>()).value_or(clip_);
        }
    }
    const Vec2d to_anchor = offset(*this, anchor_.as<double>()) - shift;
    view.anchor_ = in_units(to_anchor, view.x_axis_, view.y_axis_);
    view.origin_ += (offset(view, view.anchor_.as<double>()) - to_anchor).as<float>();
    view.grain_ = visible_grain(view);
    return view;
}

Canvas Canvas::placed(Vec2 origin, float angle, float scale) const {
    const CanvasAccess access{*this};
    const Vec2 turn = Vec2{scale, 0}.rotated(angle);
    Canvas view = *this;
    view.view_ = access.new_view();
    view.anchor_ = {};
    view.grain_ = 0;
    view.origin_ = access.pixel(origin);
    view.x_axis_ = access.offset(turn);
    view.y_axis_ = access.offset({-turn.y, turn.x});
    return view;
}

Canvas Canvas::clipped(Rect area) const {
    const CanvasAccess access{*this};
    const Vec2 center = access.middle(area);
    const Vec2 half =
        Shape{center, x_axis_ * (max(area.w, 0) / 2), y_axis_ * (max(area.h, 0) / 2)}.extent();
    Canvas view = *this;
    view.view_ = access.new_view();
    view.clip_ =
        list_->add_clip(snapped(center - half, center + half, access.clip()), access.finish());
    return view;
}

Canvas CanvasAccess::finished(Finish finish) const {
    Canvas view = canvas;
    view.blend_ = Blend::normal;
    if (finish.flash == 0 && finish.blend <= Blend::additive) {
        view.blend_ = finish.blend;
        finish = {};
    }
    finish.glide = this->finish().glide;
    view.view_ = list().new_view() | (view.blend_ == Blend::additive ? 1 : 0);
    view.clip_ = list().add_clip(clip(), finish);
    return view;
}

Canvas Canvas::with_common_blend(Blend blend) const {
    const CanvasAccess access{*this};
    if (const Finish finish = access.finish(); finish.technique != nullptr) {
        return access.finished({finish.technique, finish.flash, blend});
    }
    Canvas view = *this;
    view.blend_ = blend;
    view.view_ = (view_ & ~1U) | (blend == Blend::additive ? 1 : 0);
    return view;
}

Canvas Canvas::fitted(Vec2 field, Rect area) const {
    const float scale = min(area.w / field.x, area.h / field.y);
    const Rect place = Rect::around(area.center(), field * scale);
    Canvas view = clipped(place);
    view.field_ = field;
    view.anchor_ = {};
    view.grain_ = 0;
    view.origin_ = CanvasAccess{*this}.pixel(place.top_left());
    view.x_axis_ *= scale;
    view.y_axis_ *= scale;
    return view;
}

Rect Canvas::visible() const {
    const PixelBox clip = CanvasAccess{*this}.clip();
    if (clip.empty() || cross(x_axis_, y_axis_) == 0) return {};
    const auto units = [&](Vec2 pixels) { return in_units(pixels.as<double>(), x_axis_, y_axis_); };
    const Shape view = Shape::covering(clip, {}, clip_);
    const Vec2 half = Shape{{}, units(view.x_axis), units(view.y_axis)}.extent();
    return Rect::around(anchor_ + units(view.center - origin_), half * 2);
}

Vec2 Canvas::terminal_cell() const {
    const Vec2 cell = list_->surface().cell.as<float>();
    const Vec2 scale = CanvasAccess{*this}.scale();
    return scale.x > 0 && scale.y > 0 ? Vec2{cell.x / scale.x, cell.y / scale.y} : Vec2{};
}

} // namespace tama
