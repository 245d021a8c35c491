// Text: glyph sprites, or labels on a surface that has character cells.
#include "draw/canvas_access.hpp"

#include <utf8proc.h>

namespace tama {
namespace {

/// Calls `visit` with each line and its number. Returns how many there are.
template <class Visit>
int for_each_line(std::string_view text, Visit visit) {
    for (int number = 0;; ++number) {
        const std::size_t end = text.find('\n');
        std::string_view line = text.substr(0, end);
        if (line.ends_with('\r')) line.remove_suffix(1);
        visit(line, number);
        if (end == std::string_view::npos) return number + 1;
        text.remove_prefix(end + 1);
    }
}

/// Calls `visit` with each code point; a byte that is not UTF-8 gives U+FFFD.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &code);
        visit(length > 0 ? static_cast<char32_t>(code) : U'\uFFFD');
        text.remove_prefix(static_cast<std::size_t>(max(length, 1)));
    }
}

float columns_of(std::string_view line) {
    int columns = 0;
    for_each_character(line, [&](char32_t code) {
        columns += utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
    });
    return static_cast<float>(columns);
}

void add_labels(CanvasAccess access, std::string_view text, Label label) {
    label.clip = access.clip();
    for_each_line(text, [&](std::string_view line, int) {
        access.list().add(label, line);
        label.anchor.y += static_cast<float>(access.list().surface().cell.y);
    });
}

} // namespace

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    if (!(style.size > 0)) return;
    const CanvasAccess access{*this};
    if (list_->surface().cell != Vec2i{}) {
        return add_labels(access, text,
                          {access.pixel(at), style.align, style.color, style.weight,
                           style.size * access.scale().y});
    }
}

Vec2 Canvas::measure(std::string_view text, const TextStyle& style) const {
    const Vec2 cell =
        list_->surface().cell != Vec2i{} ? terminal_cell() : Vec2{0.6F, 1} * style.size;
    float widest = 0;
    const int lines = for_each_line(
        text, [&](std::string_view line, int) { widest = max(widest, columns_of(line)); });
    return {widest * cell.x, static_cast<float>(lines) * cell.y};
}

void Canvas::cells(Vec2i cell, std::string_view text, Color color, Color background) {
    const CanvasAccess access{*this};
    for_each_line(text, [&](std::string_view line, int number) {
        const Rect area{static_cast<float>(cell.x) * cell_size.x,
                        (static_cast<float>(cell.y) + static_cast<float>(number)) * cell_size.y,
                        columns_of(line) * cell_size.x, cell_size.y};
        if (background.a > 0) rect(area, background);
        if (list_->surface().cell != Vec2i{}) {
            list_->add({access.pixel({area.x, area.center().y}), Align::left, color,
                        Weight::regular, cell_size.y * access.scale().y, access.clip(), true},
                       line);
        }
    });
}

} // namespace tama
