#pragma once

#include "core/surface.hpp"
#include "draw/shape.hpp"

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
    DrawList() { begin({}); }

    /// Empties the list for a new frame, keeping its memory.
    void begin(const Surface& surface);

    const Surface& surface() const { return surface_; }
    std::span<const Shape> shapes() const { return shapes_; }
    std::span<Shape> shapes() { return shapes_; }
    std::span<const Brush> brushes() const { return brushes_; }
    const Brush& brush(const Shape& shape) const { return brushes_[shape.brush]; }
    std::span<const Label> labels() const { return labels_; }

    std::string_view text(const Label& label) const {
        return std::string_view{label_text_}.substr(label.text_start, label.text_size);
    }

    /// Leaves out a shape that is outside its clip, not finite or too large.
    void add(const Shape& shape) {
        if (shows(shape.center, shape.extent(), brush(shape).clip)) shapes_.push_back(shape);
    }

    /// Adds copies of `shape` at `center_of(0)` to `center_of(count - 1)`.
    template <class CenterOf>
    void add_copies(Shape shape, std::size_t count, CenterOf center_of) {
        const Vec2 extent = shape.extent();
        const PixelBox clip = brush(shape).clip;
        for (std::size_t index = 0; index < count; ++index) {
            shape.center = center_of(index);
            if (shows(shape.center, extent, clip)) shapes_.push_back(shape);
        }
    }

    /// Returns its index.
    std::uint32_t add(const Brush& brush);

    /// Adds the brushes of filled boxes and ellipses in `clip`. The index of each is the result
    /// plus its `ShapeKind`. Those of the viewport are at 0.
    std::uint32_t add_clip(PixelBox clip);

    void add(Label label, std::string_view text);

    /// What a sprite's brush is made from.
    struct SpriteKey {
        const TextureData* texture = nullptr;
        Rect part;
        std::uint32_t clip = 0;
        int shrinking = 0;
        friend bool operator==(const SpriteKey&, const SpriteKey&) = default;
    };

    /// The brush for `key`, from `make` unless the last sprite had the same.
    template <class Make>
    std::uint32_t sprite_brush(const SpriteKey& key, Make make) {
        if (key != last_sprite_) {
            last_sprite_brush_ = add(make());
            last_sprite_ = key;
        }
        return last_sprite_brush_;
    }

    GlyphCache& glyphs();

private:
    static bool shows(Vec2 center, Vec2 extent, PixelBox clip) {
        const auto overlaps = [](float middle, float reach, int low, int high) {
            return reach < largest_extent && middle + reach > static_cast<float>(low - 1) &&
                   middle - reach < static_cast<float>(high + 1);
        };
        return overlaps(center.x, extent.x, clip.left, clip.right) &&
               overlaps(center.y, extent.y, clip.top, clip.bottom);
    }

    Surface surface_;
    std::vector<Shape> shapes_;
    std::vector<Brush> brushes_;
    std::vector<Label> labels_;
    std::string label_text_;
    SpriteKey last_sprite_;
    std::uint32_t last_sprite_brush_ = 0;
    std::shared_ptr<GlyphCache> glyphs_;
};

} // namespace tama
