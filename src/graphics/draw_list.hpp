#pragma once

#include "graphics/compositor.hpp"
#include "graphics/shape_list.hpp"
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
    bool continues = false;        ///< the line of the label before, in another colour
    bool unseen = false;           ///< a clear part of a line, which still takes its cells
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
    std::span<const Shape> shapes() const { return shapes_.all(); }
    std::span<Shape> shapes() { return shapes_.all(); }
    ShapeList::Packed packed_shapes() const { return shapes_.packed(); }
    /// Sprites get theirs late, so adding or reading a shape may add to them.
    std::span<const Brush> brushes() const { return shapes_.brushes(); }
    std::span<Brush> brushes() { return shapes_.brushes(); }
    const Brush& brush(const Shape& shape) const { return shapes_.brushes()[shape.brush]; }
    std::span<const Label> labels() const { return labels_; }
    std::span<Label> labels() { return labels_; }

    std::string_view text(const Label& label) const {
        return std::string_view{label_text_}.substr(label.text_start, label.text_size);
    }

    /// Leaves out a shape that is outside the viewport, not finite or too large.
    [[gnu::always_inline]] void add(const Shape& shape) {
        shapes_.add(shapes_.stamp(shape), shape.center, shape.color);
    }

    /// For adding many shapes alike.
    ShapeList& shape_list() { return shapes_; }

    /// Returns its index.
    std::uint32_t add(const Brush& brush) { return shapes_.add(brush); }

    /// Adds the brushes of filled boxes and ellipses in `clip`. The index of each is the result
    /// plus its `ShapeKind`. Those of the viewport are at 0.
    std::uint32_t add_clip(PixelBox clip, Finish finish = {});

    void add(Label label, std::string_view text);

    /// A number for a canvas that draws unlike any other in this frame. It is even, and the next is
    /// spare.
    std::uint32_t new_view() { return views_ += 2; }

    GlyphCache& glyphs();

    /// Until the next `begin`. So all of a frame's layers keep one cache, within one budget.
    void use_glyphs_of(DrawList& other) { glyph_lender_ = &other; }

    /// Null until a layer or an effect is used.
    Compositor* compositor() const { return compositor_.get(); }
    void set_compositor(std::shared_ptr<Compositor> made) { compositor_ = std::move(made); }

    /// The edges, gradients and triangles that brushes of figures refer to.
    std::span<const Quad> figure_data() const { return figure_data_; }
    std::vector<Quad>& figure_data() { return figure_data_; }

    /// Memory for the length of one call to the canvas.
    std::vector<Quad>& scratch() { return scratch_; }

private:
    Surface surface_;
    mutable ShapeList shapes_; // reading it empties its queue, so one thread must read it first
    std::uint32_t views_ = 0;
    std::vector<Quad> figure_data_;
    std::vector<Quad> scratch_;
    std::vector<Label> labels_;
    std::string label_text_;
    std::shared_ptr<GlyphCache> glyphs_;
    DrawList* glyph_lender_ = nullptr;
    std::shared_ptr<Compositor> compositor_;
};

} // namespace tama
