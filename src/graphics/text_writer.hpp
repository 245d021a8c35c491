#pragma once

#include "graphics/canvas_access.hpp"
#include "graphics/text_layout.hpp"

namespace tama {

/// Draws the lines of one text as glyph sprites, on a canvas from `CanvasAccess::for_text`.
class TextWriter {
public:
    /// `size` is the line height as it is scaled across and down; `row` is that of a block.
    TextWriter(const Canvas& canvas, const TextStyle& style, const TextLayout& layout, Vec2 size,
               float row);

    /// `at` is the line's left end, at half its height.
    void write(std::string_view line, std::string_view paragraph, Vec2 at, RunColors& colors);

    /// Draws what has waited for the last line, so that no outline covers an earlier letter.
    void finish();

private:
    CanvasAccess access() const { return {canvas_}; }
    bool near_clip(FloatPair pixel, FloatPair reach) const;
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
    float reach_ = 0;     ///< in pixels: no glyph extends further from its pen
    Vec2 pixels_;         ///< the size at which glyphs are rendered
    float outline_ = 0;   ///< its width in a glyph's pixels
    FloatPair density_{}; ///< a glyph's pixels to a unit of the canvas
    FloatPair origin_;
    Axes axes_;
    Axes steps_{}; ///< on screen, of one of a glyph's pixels
};

} // namespace tama
