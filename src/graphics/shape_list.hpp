#pragma once

#include "graphics/axes.hpp"
#include "graphics/shape.hpp"

#include <tama/canvas.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace tama {

/// A frame's shapes in painter's order. The latest may still be waiting in the sprite queue.
class ShapeList {
public:
    /// Empties the list, keeping its memory.
    void begin(Rect viewport);

    std::span<Shape> all() {
        settle();
        return {shapes_.data(), count_};
    }

    /// Prepares many shapes that differ only in centre and colour.
    [[gnu::always_inline]] Stamp stamp(const Shape& shape) const {
        const Vec2 extent = shape.extent();
        return {shape.x_axis, shape.y_axis, shape.brush,
                extent.x + extent.y < largest_extent ? view_extent_ + extent : Vec2{}};
    }

    [[gnu::always_inline]] void add(const Stamp& stamp, Vec2 center, Pixel color) {
        if (!within(as_pair(center) - as_pair(view_center_), as_pair(stamp.range))) return;
        stamp.print(shapes_[count_], as_pair(center), color);
        // Last, so that no caller has to save its registers for the call.
        if (++count_ == room_ || queue_.count != 0) [[unlikely]]
            after_adding();
    }

    /// Not if the shape is outside the viewport, not finite or too large.
    [[gnu::always_inline]] bool shows(FloatPair center, FloatPair extent) const {
        return extent[0] + extent[1] < largest_extent &&
               within(center - as_pair(view_center_), as_pair(view_extent_) + extent);
    }

    [[gnu::always_inline]] void add(FloatPair center, Axes axes, Pixel color, std::uint32_t brush) {
        if (shows(center, axes.extent())) add_shown(center, axes, color, brush);
    }

    [[gnu::always_inline]] void add_shown(FloatPair center, Axes axes, Pixel color,
                                          std::uint32_t brush) {
        Shape& shape = shapes_[count_];
        shape.center = as_vector(center);
        shape.x_axis = as_vector(axes.x());
        shape.y_axis = as_vector(axes.y());
        shape.color = color;
        shape.brush = brush;
        if (++count_ == room_ || queue_.count != 0) [[unlikely]]
            after_adding();
    }

    /// What the sprites in the queue share.
    struct Layout {
        Stamp stamp;
        Vec2 shift;        ///< from a sprite's pivot to its centre, in pixels
        int shrinking = 0; ///< picks the filter and the halved image
    };

    /// Lets the sprites that follow on `canvas` wait in the queue, which must be empty, if they are
    /// like this one. The caller then sets their `layout`.
    void open_queue(const Canvas& canvas, std::uint32_t view, const TextureData& texture,
                    const SpriteStyle& style) {
        if (queue_.view != view) queue_canvas_ = canvas;
        queue_.view = view;
        queue_.texture = &texture;
        queue_.pose = detail::SpriteQueue::Pose::of(style);
        queue_.pivot = style.pivot;
    }

    Layout& layout() { return layout_; }
    detail::SpriteQueue& queue() { return queue_; }

    /// Turns the sprites that are waiting into shapes.
    void settle() {
        if (queue_.count != 0) [[unlikely]]
            empty_queue();
    }

private:
    void keep_room();
    void after_adding(); // moves the latest shape behind the sprites that were waiting
    void empty_queue();

    Vec2 view_center_;
    Vec2 view_extent_;
    std::vector<Shape> shapes_;
    std::size_t count_ = 0;
    std::size_t room_ = 0; // a whole queue short of the size of `shapes_`, and above the count
    Layout layout_;
    std::optional<Canvas> queue_canvas_;
    detail::SpriteQueue queue_;
};

} // namespace tama
