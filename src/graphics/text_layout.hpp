// Where a text's lines end and its glyphs go. Drawing and measuring share it, and so agree.
#pragma once

#include "content/font/arcade_font.hpp"
#include "content/font/characters.hpp"
#include "content/font/glyph_cache.hpp"
#include "content/font/typeface.hpp"

#include <tama/canvas.hpp>

#include <climits>
#include <span>
#include <string_view>

namespace tama {

/// One style's text on one canvas. In a terminal all fonts are cells, with no outline or shadow.
class TextLayout {
public:
    TextLayout(const Canvas& canvas, const TextStyle& style);

    /// Calls `visit` with each `PlacedGlyph` of a line of `paragraph`. Returns its width in line
    /// heights.
    template <class Visit>
    float for_each_glyph(std::string_view line, std::string_view paragraph, Visit visit) const {
        if (font_) {
            std::vector<PlacedGlyph>& glyphs = cache_.shaped;
            const float width = font_->shape(line, paragraph, &glyphs);
            for (const PlacedGlyph& glyph : glyphs) visit(glyph);
            return width;
        }
        double pen = 0; // a float would drift along a long line
        for_each_character(line,
                           [&](char32_t code, std::size_t byte) __attribute__((always_inline)) {
                               const float advance = arcade_width(code);
                               visit(PlacedGlyph{code,
                                                 false,
                                                 static_cast<std::uint32_t>(byte),
                                                 {static_cast<float>(pen), 0},
                                                 advance});
                               pen += advance;
                           });
        return static_cast<float>(pen);
    }

    /// Calls `visit(line, paragraph, number)` for each line as it is wrapped, up to `most`. Returns
    /// their count.
    template <class Visit>
    int for_each_line(std::string_view text, Visit visit, int most = INT_MAX) const {
        for (int number = 0;;) {
            const std::size_t end = text.find('\n');
            std::string_view paragraph = text.substr(0, end);
            if (paragraph.ends_with('\r')) paragraph.remove_suffix(1);
            std::string_view rest = paragraph;
            do {
                if (number == most) return number;
                visit(wrap_ > 0 ? take_line(rest, wrap_) : rest, paragraph, number++);
            } while (wrap_ > 0 && !rest.empty());
            if (end == std::string_view::npos) return number;
            text.remove_prefix(end + 1);
        }
    }

    /// Takes off `words` as much as fits in `width` with its margins, and the spaces or the line
    /// break after it. That is one character at least.
    std::string_view take_line(std::string_view& words, float width) const;

    /// Of the letters alone, in the canvas's units.
    float width(std::string_view line, std::string_view paragraph) const;

    /// The same in cells, in the arcade font or a terminal.
    float columns(std::string_view line) const;

    /// The height of a line.
    float pitch() const { return unit_.y; }

    /// What outline and shadow add to the size.
    Vec2 margins() const { return Vec2{2, 2} * outline + Vec2{abs(shadow.x), abs(shadow.y)}; }

    /// The part of that which lies left of the letters.
    float left_margin() const { return outline + max(-shadow.x, 0); }

    float outline = 0; ///< its width, if it shows
    Vec2 shadow{};     ///< its offset, if it shows

private:
    GlyphCache& cache_;
    bool in_cells_;
    Font font_;
    Vec2 unit_; ///< a cell, or a square as high as a line
    float wrap_;
};

/// The colours of a text that is made of runs.
class RunColors {
public:
    /// `text` is the words of `runs` one after another, or there are no runs.
    RunColors(std::string_view text, std::span<const TextRun> runs, Color plain)
        : runs_(runs), start_(text.data()), plain_{plain.r, plain.g, plain.b, 255} {}

    /// That of a byte of the text, without the style's opacity.
    Color at(const char* byte) {
        if (runs_.empty()) return plain_;
        while (byte < start_) start_ -= runs_[--index_].words.size();
        while (byte >= run_end()) start_ += runs_[index_++].words.size();
        return runs_[index_].color.value_or(plain_);
    }

    /// Takes the first run's part off a line that is not empty.
    std::string_view take_run(std::string_view& line) {
        at(&line.front());
        const std::string_view part =
            runs_.empty() ? line
                          : line.substr(0, static_cast<std::size_t>(run_end() - line.data()));
        line.remove_prefix(part.size());
        return part;
    }

    bool plain() const { return runs_.empty(); }

private:
    const char* run_end() const { return start_ + runs_[index_].words.size(); }

    std::span<const TextRun> runs_;
    std::size_t index_ = 0;
    const char* start_; ///< of that run
    Color plain_;
};

} // namespace tama
