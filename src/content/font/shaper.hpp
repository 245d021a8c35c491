#pragma once

#include "content/font/bidi.hpp"
#include "content/font/glyph.hpp"

#include <freetype/freetype.h>
#include <hb.h>

#include <array>
#include <memory>
#include <string_view>
#include <vector>

namespace tama {

/// Chooses and places the glyphs of one font's lines with HarfBuzz, and remembers the latest. One
/// thread at a time may use it.
class Shaper {
public:
    /// `line_height` is in the font's units. `face` must outlive this.
    Shaper(FT_Face face, float line_height);

    /// See `Typeface::shape`.
    float shape(std::string_view line, std::string_view paragraph,
                std::vector<PlacedGlyph>* glyphs);

private:
    /// Shaped lines, in room that is made once. When one shelf is full the other is emptied, and
    /// the lines that are still wanted move over to it as they are asked for.
    struct Shelf {
        static constexpr std::size_t most_lines = 8192;
        static constexpr std::size_t most_glyphs = 65'536;

        struct Line {
            std::uint64_t key = 0; ///< a hash of text and direction; 0 in an empty slot
            std::uint32_t first = 0;
            std::uint32_t count = 0;
            float width = 0;
            bool placed = false; ///< else it was only measured, and its glyphs were not kept
        };

        /// That of `key`, or the empty one for it.
        Line& slot(std::uint64_t key);

        std::vector<Line> slots = std::vector<Line>(2 * most_lines);
        std::vector<PlacedGlyph> glyphs;
        std::size_t lines = 0;
    };

    float shape_anew(std::string_view line, bool right_to_left, std::vector<PlacedGlyph>& glyphs);
    void remember(std::uint64_t key, const std::vector<PlacedGlyph>* glyphs, float width);

    std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font_;
    std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer_;
    double line_height_;
    std::vector<std::uint32_t> codes_;
    std::vector<std::size_t> bytes_; ///< where each of `codes_` starts in the line
    std::vector<ScriptRun> runs_;
    std::vector<PlacedGlyph> unwanted_; ///< of a line that is only measured
    std::array<Shelf, 2> shelves_;      ///< the one being filled comes first
};

} // namespace tama
