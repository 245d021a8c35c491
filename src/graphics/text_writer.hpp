#pragma once

#include "graphics/canvas_access.hpp"
#include "graphics/text_layout.hpp"

namespace tama {

/// Draws the lines of one text as glyph sprites, on a canvas from `CanvasAccess::for_text`.
class TextWriter {
public:
    /// In line heights: no glyph extends further from its pen.
    static constexpr float farthest_ink = 4;

    /// `size` is the line height as it is scaled across and down; `row` is that of a block.
    TextWriter(const Canvas& canvas, const TextStyle& style, const TextLayout& layout, Vec2 size,
               float row);

    /// `at` is the line's left end, at half its height.
    void write(std::string_view line, std::string_view paragraph, Vec2 at, RunColors& colors);

    /// Draws what has waited for the last line, so that no outline covers an earlier letter.
    void finish();

private:
    struct Nearby {
        bool has(FloatPair pixel) const { return both((pixel > low) & (pixel < high)); }

        FloatPair low;
        FloatPair high;
    };

    CanvasAccess access() const { return {canvas_}; }
    Nearby near_clip(FloatPair reach) const;
    FloatPair pixel(FloatPair at) const {
        return origin_ + (axes_.x() * at[0] + axes_.y() * at[1]);
    }
    const Typeface* face_of(const PlacedGlyph& glyph) const {
        return glyph.own ? style_.font.get() : nullptr;
    }
    GlyphRequest request_for(const PlacedGlyph& glyph) const {
        return {glyph.code, style_.weight, pixels_};
    }

    /// A glyph of any colour, which may be a block or have layers. `start` is in the canvas's
    /// units.
    void write_any(const PlacedGlyph& glyph, FloatPair start, Color own);

    std::uint32_t add_brush(const Image& image) const;
    FloatPair on_screen(FloatPair glyph_pixel) const;
    void hold(const Typeface* face, GlyphRequest request, Vec2 start, Color color);
    void add(CachedGlyph& cached, FloatPair pen, Pixel color);

    Canvas canvas_;
    const TextStyle& style_;
    const TextLayout& layout_;
    GlyphCache& cache_;
    Vec2 size_;
    float row_;
    PixelBox clip_;
    Finish finish_;
    Pixel color_;
    bool layered_;        ///< it has an outline or a shadow
    float reach_ = 0;     ///< `farthest_ink` in pixels
    Vec2 pixels_;         ///< the size at which glyphs are rendered
    float outline_ = 0;   ///< its width in a glyph's pixels
    FloatPair density_{}; ///< a glyph's pixels to a unit of the canvas
    FloatPair origin_;
    Axes axes_;
    Axes steps_{}; ///< on screen, of one of a glyph's pixels
    bool on_grid_ = false;
};

} // namespace tama
