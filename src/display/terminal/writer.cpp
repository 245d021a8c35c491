#include "display/terminal/writer.hpp"

#include "display/terminal/palette.hpp"

#include <charconv>
#include <cstring>
#include <type_traits>

namespace tama::terminal {
namespace {

static_assert(std::has_unique_object_representations_v<Cell>, "rows are compared as bytes");

// A terminal that knows these shows the frame at once; the others ignore them.
constexpr std::string_view begin_frame = "\x1b[?2026h";
constexpr std::string_view end_frame = "\x1b[?2026l";

/// A move, two direct colours, boldness and a glyph.
constexpr std::size_t most_bytes_for_a_cell = 72;

constexpr std::size_t cells_a_glance = 8;

/// Whether so many cells are the same on both sides, found with no branch.
bool look_alike(const Cell* ones, const Cell* others) {
    using Bits [[gnu::vector_size(sizeof(Cell))]] = std::uint64_t;
    Bits differences{};
#pragma GCC unroll 8
    for (std::size_t x = 0; x < cells_a_glance; ++x) {
        Bits one;
        Bits other;
        std::memcpy(&one, ones + x, sizeof one);
        std::memcpy(&other, others + x, sizeof other);
        differences |= one ^ other;
    }
    return (differences[0] | differences[1]) == 0;
}

} // namespace

Writer::Writer(const Capabilities& capabilities)
    : colors_(capabilities.colors), erases_in_color_(capabilities.erases_in_color),
      bright_is_bold_(capabilities.bright_is_bold) {}

std::string_view Writer::update(const Screen& next) {
    const Vec2i size = next.size();
    buffer_.resize((static_cast<std::size_t>(size.x) * size.y + 1) * most_bytes_for_a_cell);
    end_ = buffer_.data();
    put(begin_frame);
    const char* const untouched = end_;

    if (shown_.size() != size) start_over(size);
    for (int y = 0; y < size.y; ++y) {
        const std::span<const Cell> row = next.row(y);
        if (std::memcmp(row.data(), shown_.row(y).data(), row.size_bytes()) == 0) continue;
        take_changes(row, shown_.row(y));
        update_row(y, row);
    }
    if (end_ == untouched) return {};
    put(end_frame);
    return {buffer_.data(), end_};
}

void Writer::start_over(Vec2i size) {
    shown_.reset(size, {blank, unknown, unknown});
    changes_.reserve(size.x);
    put("\x1b[m");
    cursor_ = {-1, -1};
    foreground_ = unknown;
    background_ = colors_ == Colors::none ? 0 : unknown;
    bold_ = false;
}

void Writer::take_changes(std::span<const Cell> next, std::span<Cell> shown) {
    changes_.clear();
    for (std::size_t first = 0; first < next.size(); first += cells_a_glance) {
        const std::size_t end = min(first + cells_a_glance, next.size());
        if (end - first == cells_a_glance && look_alike(&next[first], &shown[first])) continue;
        for (std::size_t x = first; x < end; ++x) {
            if (next[x] == shown[x]) continue;
            shown[x] = next[x];
            changes_.push_back(static_cast<int>(x));
        }
    }
}

void Writer::update_row(int y, std::span<const Cell> next) {
    const int width = shown_.size().x;
    int x = 0;
    for (std::span<const int> rest = changes_; !rest.empty(); rest = rest.subspan(1)) {
        const Cell& cell = next[rest.front()];
        if (rest.front() < x || cell.glyph.width == 0) continue;
        x = rest.front();
        move_to({x, y}, next);
        if (const int erased = erase_run(next, rest); erased > 0) {
            x += erased;
            continue;
        }
        paint(cell);
        x += cell.glyph.width;
        // Terminals disagree on how wide other characters are, so the next cell is addressed anew.
        const bool sure = cell.glyph.length == 1 || cell.glyph == upper_half;
        cursor_.x = sure && x < width ? x : -1;
    }
}

/// Erases the blank cells from the first of `changes` on, where that is shorter than spaces, and
/// returns how many.
int Writer::erase_run(std::span<const Cell> next, std::span<const int> changes) {
    const int x = changes.front();
    const Cell& cell = next[x];
    const bool reverse_video = colors_ == Colors::none && cell.background != 0;
    if (!erases_in_color_ || cell.glyph != blank || reverse_video) return 0;
    if (is_no_background(cell.background)) return 0;

    const int width = shown_.size().x;
    int end = x + 1;
    const auto runs_to = [&](int goal) {
        while (end < goal && next[end] == cell) ++end;
        return end == goal;
    };
    int changed = 1;
    for (const int change : changes.subspan(1)) {
        if (next[change] != cell || !runs_to(change + 1)) break;
        changed = change + 1 - x;
    }
    if (changed <= 3) return 0;
    const bool to_edge = runs_to(width);
    if (changed <= 8 && !to_edge) return 0;
    set_pen(foreground_, cell.background, bold_);
    to_edge ? put("\x1b[K") : put_command(changed, 'X');
    return end - x;
}

void Writer::move_to(Vec2i cell, std::span<const Cell> row) {
    const Vec2i from = cursor_;
    const Vec2i step = cell - from;
    cursor_ = cell;
    if (step.y == 0 && from.x < 0) return put_command(cell.x + 1, 'G');
    if (step.y == 0 && step.x >= 0) {
        // Up to three spaces are shorter than a move over them.
        const Cell space = Cell::pixels(background_, background_);
        bool spaces = step.x <= 3;
        for (int x = from.x; spaces && x < cell.x; ++x) spaces = row[x] == space;
        return spaces ? put({"   ", static_cast<std::size_t>(step.x)}) : put_command(step.x, 'C');
    }
    // Output is raw, so a line feed keeps the column.
    if (step.y == 1 && from.y >= 0 && cell.x == 0) return put("\r\n");
    if (from.x >= 0 && step.y >= 0 && step.y <= 2 && abs(step.x) < 100) {
        put({"\n\n", static_cast<std::size_t>(step.y)});
        if (step.x > 0) return put_command(step.x, 'C');
        if (step.x < -3) return put_command(-step.x, 'D');
        return put({"\b\b\b", static_cast<std::size_t>(-step.x)});
    }
    put("\x1b[");
    put_number(cell.y + 1);
    put(";");
    put_number(cell.x + 1);
    put("H");
}

void Writer::paint(const Cell& cell) {
    if (cell.glyph == upper_half) return paint_halves(cell.foreground, cell.background);
    if (cell.glyph == blank && is_no_background(cell.background)) {
        set_pen(cell.background, background_ == unknown ? 0 : background_, false);
        return put_glyph(full_block);
    }
    // Elsewhere a solid cell is a space: many fonts' full block leaves a gap between lines.
    const bool space = cell.glyph == blank;
    set_pen(space ? foreground_ : cell.foreground, cell.background,
            space ? bold_ : cell.glyph.bold != 0);
    put_glyph(cell.glyph);
}

/// Either half block can show two pixels. Many fonts let the background show around it, which on
/// a dark half would be a bright ghost; else this takes the one that keeps more of the pen.
void Writer::paint_halves(Ink top, Ink bottom) {
    const int kept_by_upper = (foreground_ == top) + (background_ == bottom);
    const int kept_by_lower = (foreground_ == bottom) + (background_ == top);
    const int lighter_top = luma(color_of(top, colors_)) - luma(color_of(bottom, colors_));
    bool upper = abs(lighter_top) > 40 ? lighter_top > 0 : kept_by_upper > kept_by_lower;
    if (is_no_background(top) || is_no_background(bottom)) {
        // Of two bright halves one is dimmed, but never dark grey, which would turn black.
        upper = bottom != first_bright && (top == first_bright || !is_no_background(bottom) ||
                                           (is_no_background(top) && upper));
    }
    set_pen(upper ? top : bottom, upper ? bottom : top, false);
    put_glyph(upper ? upper_half : lower_half);
}

void Writer::set_pen(Ink foreground, Ink background, bool bold) {
    if (colors_ == Colors::none) foreground = foreground_;
    if (bright_is_bold_) {
        bold = foreground == unknown ? bold_ : foreground >= first_bright;
        background %= first_bright;
    }
    if (foreground == foreground_ && background == background_ && bold == bold_) return;
    put("\x1b[");
    if (colors_ == Colors::none) {
        put("0;");
        if (bold) put("1;");
        if (background != 0) put("7;");
    } else {
        if (bold != bold_) put(bold ? "1;" : "22;");
        if (foreground != foreground_) put_color(foreground, false);
        if (background != background_) put_color(background, true);
    }
    end_[-1] = 'm';
    foreground_ = foreground;
    background_ = background;
    bold_ = bold;
}

void Writer::put_color(Ink ink, bool background) {
    if (colors_ == Colors::ansi_16) {
        const bool bright = ink >= first_bright && !bright_is_bold_;
        put_number((bright ? 90 : 30) + (background ? 10 : 0) + ink % first_bright);
    } else if (colors_ == Colors::indexed_256) {
        put(background ? "48;5;" : "38;5;");
        put_number(ink);
    } else {
        put(background ? "48;2" : "38;2");
        for (const int shift : {16, 8, 0}) {
            put(";");
            put_number((ink >> shift) & 0xff);
        }
    }
    put(";");
}

void Writer::put_command(int count, char letter) {
    put("\x1b[");
    if (count != 1) put_number(count);
    *end_++ = letter;
}

void Writer::put_number(unsigned number) { end_ = std::to_chars(end_, end_ + 10, number).ptr; }

void Writer::put(std::string_view text) { end_ += text.copy(end_, text.size()); }

void Writer::put_glyph(const Glyph& glyph) {
    std::memcpy(end_, glyph.bytes.data(), glyph.bytes.size());
    end_ += glyph.length;
}

} // namespace tama::terminal
