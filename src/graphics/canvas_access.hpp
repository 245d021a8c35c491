#pragma once

#include "graphics/draw_list.hpp"

#include <tama/canvas.hpp>

#include <array>

namespace tama {

/// A canvas's mapping to pixels, for the files that implement its calls.
struct CanvasAccess {
    /// Taking a `Rect` apart like this keeps its halves in their registers.
    struct Pairs {
        FloatPair corner;
        FloatPair size;
    };

    const Canvas& canvas;

    DrawList& list() const { return *canvas.list_; }
    PixelBox clip() const { return list().brushes()[canvas.clip_].clip; }
    Finish finish() const { return list().brushes()[canvas.clip_].finish; }
    std::uint32_t plain_brush(ShapeKind kind) const {
        return canvas.clip_ + static_cast<std::uint32_t>(kind);
    }
    Vec2 offset(Vec2 by) const { return canvas.x_axis_ * by.x + canvas.y_axis_ * by.y; }

    Vec2 pixel(Vec2 point) const { return from_anchor(as_pair(point) - as_pair(canvas.anchor_)); }

    /// The same in two steps: points measured from the anchor stay exact far out in a world.
    Vec2 anchor() const { return canvas.anchor_; }
    Vec2 from_anchor(FloatPair by) const {
        return as_vector(as_pair(canvas.origin_) +
                         (as_pair(canvas.x_axis_) * by[0] + as_pair(canvas.y_axis_) * by[1]));
    }

    /// The same for vectors of coordinates.
    template <class Floats>
    std::array<Floats, 2> pixels(Floats xs, Floats ys) const {
        const auto [x, y] = offsets(xs - canvas.anchor_.x, ys - canvas.anchor_.y);
        return {canvas.origin_.x + x, canvas.origin_.y + y};
    }

    template <class Floats>
    std::array<Floats, 2> offsets(Floats xs, Floats ys) const {
        return {canvas.x_axis_.x * xs + canvas.y_axis_.x * ys,
                canvas.x_axis_.y * xs + canvas.y_axis_.y * ys};
    }

    /// Whether a `box` has the same axes on `other`.
    bool turns_like(const Canvas& other) const {
        return canvas.x_axis_ == other.x_axis_ && canvas.y_axis_ == other.y_axis_ &&
               canvas.grain_ == other.grain_;
    }

    bool starts_like(const Canvas& other) const {
        return canvas.origin_ == other.origin_ && canvas.anchor_ == other.anchor_;
    }

    /// Whether a `box` may be a little larger than was asked for, so as to leave no seam.
    bool hides_seams() const { return canvas.grain_ != 0 || canvas.x_axis_.y != 0; }

    /// The pixel in the middle of `area`, more exactly than its `center()` could say.
    Vec2 middle(Rect area) const {
        const auto [corner, size] = std::bit_cast<Pairs>(area);
        return from_anchor(corner - as_pair(canvas.anchor_) + size * 0.5F);
    }

    std::uint32_t view() const { return canvas.view_; }

    /// For a canvas made from this one, which blends as it does.
    std::uint32_t new_view() const { return list().new_view() | (canvas.view_ & 1); }

    /// The same canvas with another blend and flash.
    Canvas finished(Finish finish) const;

    /// The same units and clip on `other`, whose units are this canvas's pixels plus `shift`.
    Canvas drawn_on(const Canvas& other, Vec2 shift) const;

    /// The same clip, in pixels and with the normal blend.
    Canvas in_pixels() const;

    bool upright() const { return canvas.x_axis_.y == 0 && canvas.y_axis_.x == 0; }

    /// Pixels to a unit, across and down the screen. They differ only if the viewport is stretched.
    Vec2 scale() const {
        if (upright())
            return {__builtin_fabsf(canvas.x_axis_.x), __builtin_fabsf(canvas.y_axis_.y)};
        return {Vec2{canvas.x_axis_.x, canvas.y_axis_.x}.length(),
                Vec2{canvas.x_axis_.y, canvas.y_axis_.y}.length()};
    }

    /// The same canvas with its origin at `at`, and no longer mirrored.
    Canvas for_text(Vec2 at) const {
        Canvas view = canvas;
        view.view_ = new_view();
        view.anchor_ = {};
        view.origin_ = pixel(at);
        view.x_axis_ *= canvas.mirror_.x;
        view.y_axis_ *= canvas.mirror_.y;
        view.mirror_ = {1, 1};
        return view;
    }

    /// The same canvas with other facts for the game, which must outlive it.
    Canvas with_host(const Host& host) const {
        Canvas view = canvas;
        view.host_ = &host;
        return view;
    }

    /// The same canvas for a run that has had this many ticks.
    Canvas at_tick(std::int64_t tick) const {
        Canvas view = canvas;
        view.tick_ = static_cast<std::uint32_t>(tick);
        return view;
    }

    /// `other`, showing the same moment as this canvas.
    Canvas same_moment(Canvas other) const {
        other.tick_ = canvas.tick_;
        other.still_ = canvas.still_;
        return other;
    }

    /// The part of a tick by which this frame trails the latest. Reading it asks for no more
    /// frames: the library's own things glide only in a game that does.
    float lag() const {
        const detail::Glide* glide = canvas.host_->glide;
        return canvas.still_ || glide == nullptr ? 0 : 1 - glide->fraction;
    }

    /// Added light has no opacity.
    Pixel paint_mask() const { return canvas.blend_ == Blend::additive ? 0x00ffffff : 0xffffffff; }

    Pixel paint(Color color) const { return premultiplied(color) & paint_mask(); }

    /// With the canvas's flash, which no renderer gives to text that stays characters.
    Color label_color(Color color) const;

    /// Where a unit across and a unit down lead, in pixels.
    Axes axes() const {
        Axes both;
        __builtin_memcpy(&both, &canvas.x_axis_, sizeof(both)); // `y_axis_` follows it
        return both;
    }

    /// Those of the parallelogram that a turned rectangle becomes.
    [[gnu::always_inline]] Axes axes(FloatPair size, float angle) const {
        if (canvas.grain_ != 0) [[unlikely]]
            size = as_pair(in_whole_grains(as_vector(size)));
        const FloatPair half = size * 0.5F;
        const Axes own = angle != 0 ? Axes::turned(angle) : Axes::upright(FloatPair{1, 1});
        const Axes shown = angle != 0 ? own.scaled(half).in(axes()) : axes().scaled(half);
        if (canvas.x_axis_.y == 0 || shown.on_grid()) [[likely]]
            return shown;
        const bool may_be_tile = own.on_grid(); // upright or on its side
        return may_be_tile ? overlapping(shown) : shown;
    }

    /// That parallelogram around the pixel `center`, with the brush of a filled box.
    [[gnu::always_inline]] Shape box(Vec2 center, Vec2 size, float angle, Color color) const {
        const Axes both = axes(as_pair(size), angle);
        return {center, as_vector(both.x()), as_vector(both.y()), paint(color), canvas.clip_};
    }

    /// Many rectangles alike, around (`xs[i]`, `ys[i]`) and turned by `angles[i]`, which is less
    /// than `Turn::most_degrees`. All three have room for `count` rounded up to a multiple of 4.
    void rects(std::size_t count, const float* xs, const float* ys, const float* angles, Vec2 size,
               Color color) const;

private:
    /// Far out, the places of tiles have been rounded to the grain, and may lie this far apart.
    Vec2 in_whole_grains(Vec2 size) const;

    /// Smooth edges that meet let the background through, so under a turned camera tiles overlap a
    /// little.
    static Axes overlapping(Axes axes);
};

/// The whole pixels between two corners that are inside `clip`; none if a corner is not a number.
PixelBox snapped(Vec2 corner, Vec2 opposite, PixelBox clip);

} // namespace tama
