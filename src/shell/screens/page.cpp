#include "shell/screens/page.hpp"

#include "shell/shell.hpp"

namespace tama {
namespace {

constexpr float sheet_side = Page::rows * Page::row_height;
constexpr float letter_size = 16;
constexpr float line_width = 2 * Page::edge + 20;
constexpr Vec2 sheet_middle{0, sheet_side / 2};

} // namespace

Vec2 Page::size_for(Vec2 field) { return field * (sheet_side / min(field.x, field.y)); }

Vec2 Page::from_field(Vec2 point, Vec2 field) {
    return (point - field / 2) * (size_for(field).x / field.x) + sheet_middle;
}

bool Page::clicked(const Input& input, int row, Vec2 field) {
    const float y = from_field(input.pointer, field).y;
    return input.pressed(Action::click) && abs(y - middle_of(row)) <= row_height / 2;
}

Page::Page(const Canvas& field, Color accent_color)
    : canvas(field.fitted(size_for(field.bounds().size()), field.bounds())
                 .through({.center = sheet_middle})),
      accent(accent_color), field_(field) {}

void Page::panel(int first_row, int last_row) {
    field_.rect(field_.bounds(), black.faded(0.45F));
    const Rect area{-edge - 20, static_cast<float>(first_row) * row_height, 2 * edge + 40,
                    static_cast<float>(last_row - first_row + 1) * row_height};
    if (canvas.terminal_cell() != Vec2{}) return canvas.rect(area, style::ink);
    canvas.rect(area, style::ink.faded(0.94F));
    canvas.rect_outline(area, mix(style::ink, accent, 0.45F));
    canvas.rect({area.x, area.y, area.w, 3}, accent);
}

void Page::heading(int row, std::string_view words, float size) {
    TextStyle look{.size = size, .color = accent, .align = Align::center, .weight = Weight::bold};
    look.size *= min(2 * edge / max(canvas.measure(words, look).x, 1), 1);
    canvas.text(words, {0, middle_of(row)}, look);
}

void Page::centred(int row, std::string_view words, Color color) {
    text(row, 0, words, Align::center, color);
}

void Page::text(int row, float x, std::string_view words, Align align, Color color) {
    const Weight weight = color == style::ink ? Weight::bold : Weight::regular;
    canvas.text(words, {x, middle_of(row)}, {letter_size, color, align, weight});
}

int Page::paragraph(int first_row, std::string_view words, Color color) {
    int count = 0;
    while (!words.empty() && count < rows)
        centred(first_row + count++, take_line(canvas, words, line_width), color);
    return count;
}

int Page::rows_of(std::string_view words) const {
    int count = 0;
    for (; !words.empty() && count < rows; ++count) take_line(canvas, words, line_width);
    return count;
}

Color Page::choice(int row, bool chosen, float half_width) {
    if (!chosen) return style::text;
    canvas.rect(Rect::around({0, middle_of(row)}, {2 * half_width, row_height}), accent);
    text(row, 5 - half_width, ">", Align::center, style::ink); // for screens with no colour
    return style::ink;
}

void Page::banner(std::string_view words, Color color) {
    const int first_row = rows - rows_of(words);
    const float top = static_cast<float>(first_row) * row_height;
    const float width = canvas.bounds().w;
    canvas.rect({-width / 2, top, width, sheet_side - top}, style::ink);
    paragraph(first_row, words, color);
}

bool Cursor::update(const Input& input, int count, Vec2 field) {
    if (count == 0) return false;
    const int step = int{input.pressed(Action::down)} - int{input.pressed(Action::up)};
    chosen = (min(chosen, count - 1) + step + count) % count;

    const Vec2 pointer = Page::from_field(input.pointer, field);
    const int pointed = static_cast<int>(floor(pointer.y / Page::row_height)) - first_row;
    const bool over_list = pointed >= 0 && pointed < count && abs(pointer.x) <= Page::edge + 10;
    const bool clicked = over_list && input.pressed(Action::click);
    if (clicked || (over_list && input.pointer_moved)) chosen = pointed;
    return clicked || input.pressed(menu_action::confirm);
}

bool Buttons::update(const Input& input, Shell& shell, bool confirmed) {
    confirmed = cursor_.update(input, static_cast<int>(buttons_.size()), shell.game().info.field) ||
                confirmed;
    if (confirmed) buttons_[cursor_.chosen].press(shell);
    return confirmed;
}

void Buttons::draw(Page& page) const {
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        const int row = cursor_.first_row + index;
        page.centred(row, buttons_[index].label, page.choice(row, index == cursor_.chosen, 120));
    }
}

} // namespace tama
