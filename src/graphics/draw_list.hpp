#pragma once

#include "graphics/float_pair.hpp"
#include "graphics/shape.hpp"
#include "graphics/sprite_memory.hpp"
#include "graphics/surface.hpp"

#include <tama/canvas.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tama {

class GlyphCache;

/// One line of text on a surface that has character cells. Its text is as the game gave it, and
/// may hold control codes.
struct Label {
    Vec2 anchor; ///< the pixel at the line's left end, middle or right end, at half its height
    Align align = Align::left;
    Color color = white;
    Weight weight = Weight::regular;
    float size = 0; ///< the line height that was asked for, in pixels
    PixelBox clip;
    bool cell_exact = false;       ///< from `Canvas::cells`, whose background is a shape
    std::size_t shapes_before = 0; ///< how many shapes were drawn before it
    std::size_t text_start = 0;    ///< see `DrawList::text`
    std::size_t text_size = 0;
};

/// One frame as shapes in painter's order, on black. It points to the textures that it shows, so
/// their runs must live until it is rendered. A copy holds until the original's next `begin`.
class DrawList {
public:
    DrawList();

    /// Empties the list for a new frame, keeping its memory.
    void begin(const Surface& surface);

    const Surface& surface() const { return surface_; }
    std::span<const Shape> shapes() const { return {shapes_.data(), shape_count_}; }
    std::span<Shape> shapes() { return {shapes_.data(), shape_count_}; }
    std::span<const Brush> brushes() const { return brushes_; }
    const Brush& brush(const Shape& shape) const { return brushes_[shape.brush]; }
    std::span<const Label> labels() const { return labels_; }

    std::string_view text(const Label& label) const {
        return std::string_view{label_text_}.substr(label.text_start, label.text_size);
    }

    /// Leaves out a shape that is outside the viewport, not finite or too large.
    [[gnu::always_inline]] void add(const Shape& shape) {
        add(stamp(shape), shape.center, shape.color);
    }

    /// Prepares many shapes that differ only in centre and colour.
    [[gnu::always_inline]] Stamp stamp(const Shape& shape) const {
        const Vec2 extent = shape.extent();
        return {shape.x_axis, shape.y_axis, shape.brush,
                extent.x + extent.y < largest_extent ? view_extent_ + extent : Vec2{}};
    }

    [[gnu::always_inline]] void add(const Stamp& stamp, Vec2 center, Pixel color) {
        if (!within(as_pair(center) - as_pair(view_center_), as_pair(stamp.range))) return;
        // A whole shape would be put together on the stack, and reading that back stalls the CPU
        // for longer than all the rest of a call to the canvas takes.
        Shape& added = shapes_[shape_count_];
        added.center = as_vector(as_pair(center));
        added.x_axis = as_vector(as_pair(stamp.x_axis));
        added.y_axis = as_vector(as_pair(stamp.y_axis));
        added.color = color;
        added.brush = stamp.brush;
        if (++shape_count_ == shape_room_) [[unlikely]]
            grow();
    }

    /// Returns its index.
    std::uint32_t add(const Brush& brush);

    /// Adds the brushes of filled boxes and ellipses in `clip`. The index of each is the result
    /// plus its `ShapeKind`. Those of the viewport are at 0.
    std::uint32_t add_clip(PixelBox clip);

    void add(Label label, std::string_view text);

    SpriteMemory& sprites() { return sprites_; }

    GlyphCache& glyphs();

private:
    void grow();

    Surface surface_;
    Vec2 view_center_;
    Vec2 view_extent_;
    std::vector<Shape> shapes_;
    std::size_t shape_count_ = 0;
    std::size_t shape_room_ = 0; // the size of `shapes_`, which is always above the count
    std::vector<Brush> brushes_;
    std::vector<Label> labels_;
    std::string label_text_;
    SpriteMemory sprites_;
    std::shared_ptr<GlyphCache> glyphs_;
};

} // namespace tama
