// Text: glyph sprites, or labels on a surface that has character cells.
#include "graphics/text_writer.hpp"

namespace tama {
namespace {

std::string_view joined_words(DrawList& list, std::span<const TextRun> runs) {
    std::string& words = list.glyphs().joined;
    words.clear();
    for (const TextRun& run : runs) words += run.words;
    return words;
}

void add_labels(const Canvas& canvas, std::string_view text, RunColors colors, Vec2 at,
                const TextStyle& style) {
    const CanvasAccess access{canvas};
    DrawList& list = access.list();
    const TextLayout layout{canvas, style};
    Label label{
        access.pixel(at), style.align, style.color, style.weight, style.size * access.scale().y,
        access.clip()};
    layout.for_each_line(text, [&](std::string_view line, std::string_view, int) {
        for (label.continues = false; !line.empty(); label.continues = true) {
            const std::string_view part = colors.take_run(line);
            const Color color = colors.at(&part.front());
            label.color = access.label_color(color.faded(static_cast<float>(style.color.a) / 255));
            label.unseen = label.color.a == 0;
            list.add(label, part);
        }
        label.anchor.y += static_cast<float>(list.surface().cell.y);
    });
}

struct LineRange {
    int first = 0;
    int end = 0;
};

/// Which lines may show, of a text of so many bytes that starts at the view's zero. The others need
/// no shaping, and those after them no wrapping.
LineRange lines_in_view(const Canvas& view, std::size_t bytes, float size, Vec2 margins) {
    const float reach = TextWriter::farthest_ink * size + max(margins.x, margins.y);
    const Rect seen = view.visible().grown(reach);
    // No byte makes a line longer by more than `reach`, nor adds more than one line.
    const auto length = static_cast<float>(min(bytes, std::size_t{1} << 30));
    if (max(seen.x, -seen.right()) > length * reach) return {};
    const auto line_at = [&](float y) {
        return y > 0 ? static_cast<int>(min(y / size, length) + 1) : 0;
    };
    return {line_at(seen.y), line_at(seen.bottom())};
}

void write_text(const Canvas& canvas, std::string_view text, std::span<const TextRun> runs, Vec2 at,
                const TextStyle& style) {
    if (!(style.size > 0) || style.color.a == 0) return;
    const CanvasAccess access{canvas};
    RunColors colors{text, runs, style.color};
    if (access.list().surface().cell != Vec2i{}) return add_labels(canvas, text, colors, at, style);

    const TextLayout layout{canvas, style};
    const Canvas view = access.for_text(at);
    const LineRange shown = lines_in_view(view, text.size(), style.size, layout.margins());
    if (shown.first >= shown.end) return;
    TextWriter writer{view, style, layout, {style.size, style.size}, style.size};
    const auto write = [&](std::string_view line, std::string_view paragraph, int number) {
        if (number < shown.first) return;
        float before = 0;
        if (style.align != Align::left) before = layout.width(line, paragraph) + layout.margins().x;
        if (style.align == Align::center) before /= 2;
        writer.write(line, paragraph,
                     {layout.left_margin() - before, static_cast<float>(number) * style.size},
                     colors);
    };
    layout.for_each_line(text, write, shown.end);
    writer.finish();
}

} // namespace

Color CanvasAccess::label_color(Color color) const {
    const Pixel flash = finish().flash;
    const auto channel = [flash](Pixel own, int shift) {
        return static_cast<std::uint8_t>((flash >> shift & 255) +
                                         own * (255 - (flash >> 24)) / 255);
    };
    return {channel(color.r, 16), channel(color.g, 8), channel(color.b, 0), color.a};
}

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    write_text(*this, text, {}, at, style);
}

void Canvas::text(std::span<const TextRun> runs, Vec2 at, const TextStyle& style) {
    write_text(*this, joined_words(*list_, runs), runs, at, style);
}

Vec2 Canvas::measure(std::string_view text, const TextStyle& style) const {
    const TextLayout layout{*this, style};
    float widest = 0;
    const int lines =
        layout.for_each_line(text, [&](std::string_view line, std::string_view paragraph, int) {
            widest = max(widest, layout.width(line, paragraph));
        });
    return Vec2{widest, static_cast<float>(lines) * layout.pitch()} + layout.margins();
}

Vec2 Canvas::measure(std::span<const TextRun> runs, const TextStyle& style) const {
    return measure(joined_words(*list_, runs), style);
}

void Canvas::cells(Vec2i cell, std::string_view text, Color color, Color background) {
    constexpr Vec2 letter_size{cell_size.x / arcade_advance, cell_size.y * 0.95F};
    const CanvasAccess access{*this};
    const TextStyle style{.color = color};
    const TextLayout layout{*this, style};
    RunColors colors{text, {}, color};
    layout.for_each_line(text, [&](std::string_view line, std::string_view, int number) {
        const Rect area{static_cast<float>(cell.x) * cell_size.x,
                        (static_cast<float>(cell.y) + static_cast<float>(number)) * cell_size.y,
                        layout.columns(line) * cell_size.x, cell_size.y};
        if (background.a > 0) rect(area, background);
        const Vec2 start{mirror_.x > 0 ? area.x : area.right(), area.center().y};
        if (list_->surface().cell != Vec2i{}) {
            list_->add({access.pixel(start), Align::left, access.label_color(color),
                        Weight::regular, cell_size.y * access.scale().y, access.clip(), true},
                       line);
        } else {
            TextWriter{access.for_text(start), style, layout, letter_size, cell_size.y}.write(
                line, line, {}, colors);
        }
    });
}

} // namespace tama
