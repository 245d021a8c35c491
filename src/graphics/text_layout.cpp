#include "graphics/text_layout.hpp"

#include "base/utf8.hpp"
#include "graphics/canvas_access.hpp"

#include <tama/style.hpp>

#include <cmath>

namespace tama {
namespace {

constexpr char32_t zero_width_space = U'\u200b';

/// Chinese and Japanese have no spaces, and a line may end after nearly any character.
bool is_unspaced(char32_t code) {
    return (code >= 0x2e80 && code <= 0xa4cf) || (code >= 0xf900 && code <= 0xfaff) ||
           (code >= 0xfe30 && code <= 0xfe4f) || (code >= 0xff00 && code <= 0xff9f) ||
           (code >= 0x20000 && code <= 0x3ffff);
}

bool may_break_between(char32_t before, char32_t after) {
    constexpr std::u32string_view never_first =
        U",.!?:;)]}%’”…‥\u3000、。，．・：；？！ー〜～）」』】〕〉》］｝｡｣､ｰﾞﾟ々ゝゞヽヾ"
        U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
    constexpr std::u32string_view never_last = U"([{‘“（「『【〔〈《［｛｢";
    if (before == U' ') return false; // spaces go with the word after them
    if (after == U' ' || before == zero_width_space) return true;
    return (is_unspaced(before) || is_unspaced(after)) &&
           never_first.find(after) == std::u32string_view::npos &&
           never_last.find(before) == std::u32string_view::npos;
}

/// Takes a character and its marks.
char32_t take_cluster(std::string_view& text) {
    auto code = static_cast<char32_t>(text[0]);
    if (starts_plainly(text)) {
        text.remove_prefix(1);
    } else {
        code = static_cast<char32_t>(Cluster{text}.codes().front());
    }
    return code == U'\t' ? U' ' : code;
}

bool at_line_end(std::string_view text) {
    return text.empty() || text.starts_with('\n') || text.starts_with("\r\n");
}

/// Takes text up to the next place where a line may end, and says whether it got there. It stops
/// after `most` characters, so that a huge word is not measured over and over.
bool take_word(std::string_view& text, int most) {
    for (char32_t before = take_cluster(text); !at_line_end(text); --most) {
        std::string_view rest = text;
        const char32_t after = take_cluster(rest);
        if (may_break_between(before, after)) return true;
        if (most == 1) return false;
        before = after;
        text = rest;
    }
    return true;
}

} // namespace

TextLayout::TextLayout(const Canvas& canvas, const TextStyle& style)
    : cache_(CanvasAccess{canvas}.list().glyphs()),
      in_cells_(CanvasAccess{canvas}.list().surface().cell != Vec2i{}),
      font_(in_cells_ ? Font{} : style.font),
      unit_(in_cells_ ? canvas.terminal_cell() : Vec2{1, 1} * max(style.size, 0)),
      wrap_(style.wrap) {
    if (in_cells_) return;
    if (style.outline.a > 0 && style.outline_width > 0)
        outline = min(style.outline_width, unit_.y / 2);
    if (style.shadow.a > 0 && std::isfinite(style.shadow_offset.x + style.shadow_offset.y))
        shadow = style.shadow_offset;
}

float TextLayout::width(std::string_view line, std::string_view paragraph) const {
    if (in_cells_) return columns(line) * unit_.x;
    if (font_) return font_->shape(line, paragraph, nullptr) * unit_.x;
    return for_each_glyph(line, paragraph, [](const PlacedGlyph&) {}) * unit_.x;
}

float TextLayout::columns(std::string_view line) const {
    return floor(for_each_glyph(line, line, [](const PlacedGlyph&) {}) / arcade_advance + 0.5F);
}

std::string_view TextLayout::take_line(std::string_view& words, float width) const {
    const float room = width - margins().x + 0.01F;
    const auto front = [&](std::string_view rest) {
        return words.substr(0, words.size() - rest.size());
    };
    // The longest line that ends between words, or else between any characters. Adding up the parts
    // misses their kerning, so within `doubt` of the edge the whole line is measured.
    const auto fitting = [&](bool whole_words, float doubt) {
        std::string_view line;
        float used = 0;
        for (std::string_view rest = words; !at_line_end(rest);) {
            const std::size_t start = front(rest).size();
            const bool may_end = take_word(rest, whole_words ? 64 : 1) || !whole_words;
            used += this->width(front(rest).substr(start), words);
            if (font_ && used > room - doubt) used = this->width(front(rest), words);
            if (used > room) return line.empty() && !whole_words ? front(rest) : line;
            if (may_end) line = front(rest);
        }
        return line;
    };
    const auto best = [&](float doubt) {
        const std::string_view line = fitting(true, doubt);
        return line.empty() ? fitting(false, doubt) : line;
    };
    std::string_view line = best(unit_.x / 2);
    if (font_ && this->width(line, words) > room) line = best(room);
    line = words.substr(0, line.size());

    words.remove_prefix(line.size());
    words.remove_prefix(min(words.find_first_not_of(" \t"), words.size()));
    if (!words.empty() && at_line_end(words)) words.remove_prefix(words.find('\n') + 1);
    return line;
}

std::string_view take_line(const Canvas& canvas, std::string_view& words, float width,
                           const TextStyle& look) {
    return TextLayout{canvas, look}.take_line(words, width);
}

} // namespace tama
