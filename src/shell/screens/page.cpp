#include "shell/screens/page.hpp"

namespace tama {
namespace {

constexpr float sheet_side = Page::rows * Page::row_height;
constexpr float letter_size = 16;
constexpr float line_width = 2 * Page::edge + 20;

} // namespace

Medium medium_of(const Canvas& canvas) {
    if (canvas.in_terminal()) return Medium::terminal;
    return canvas.host().touch ? Medium::touch : Medium::window;
}

void draw_within(Canvas& canvas, std::string_view words, Vec2 at, float width, TextStyle style) {
    style.size *= min(width / max(canvas.measure(words, style).x, 1), 1);
    canvas.text(words, at, style);
}

Vec2 Page::size_for(Vec2 field) { return field * (sheet_side / min(field.x, field.y)); }

Vec2 Page::from_field(Vec2 point, Vec2 field) {
    return (point - field / 2) * (size_for(field).x / field.x) + middle;
}

Input Page::on_sheet(Input input, Vec2 field) {
    input.pointer = from_field(input.pointer, field);
    return input;
}

bool Page::clicked(const Input& input, double row, Vec2 field, double reach) {
    const float y = from_field(input.pointer, field).y;
    return input.pressed(Action::click) && abs(y - middle_of(row)) <= (reach + 0.5) * row_height;
}

Page::Page(const Canvas& field, Color accent_color, const Look& game_look)
    : canvas(field.fitted(size_for(field.bounds().size()), field.bounds())
                 .through({.center = middle})),
      accent(accent_color), look(game_look), quiet(mix(look.text, look.ink, 0.32F)),
      medium(medium_of(field)), field_(field) {}

void Page::veil() {
    // Twice as well as a poster does, since there are words all over it.
    field_.rect(field_.bounds(),
                look.ink.faded(medium == Medium::terminal ? 1 : (1 + look.veil) / 2));
}

void Page::heading(double row, std::string_view words, float size) {
    draw_within(canvas, words, {0, middle_of(row)}, 2 * edge,
                {size, accent, Align::center, look.weight});
}

void Page::centred(double row, std::string_view words, Color color) {
    draw_within(canvas, words, {0, middle_of(row)}, sheet_side - 10,
                line_style(color, Align::center));
}

void Page::text(double row, float x, std::string_view words, Align align, Color color) {
    canvas.text(words, {x, middle_of(row)}, line_style(color, align));
}

TextStyle Page::line_style(Color color, Align align) const {
    return {letter_size, color, align, color == look.ink ? Weight::bold : Weight::regular};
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

Color Page::choice(Rect area, bool chosen) {
    if (medium != Medium::terminal) {
        Choices{.count = 1, .first = area, .chosen = chosen ? 0 : -1}.draw(canvas, 0, "",
                                                                           choice_style());
    } else if (chosen) {
        canvas.rect(area, accent);
        text(row_of(area), area.x + 5, ">", Align::center, look.ink); // for screens with no colour
    }
    return chosen ? look.ink : look.text;
}

ChoiceStyle Page::choice_style() const {
    // A finger needs to see what can be pressed; a cursor shows that by moving.
    return {.size = medium == Medium::touch ? 20.0F : 18.0F,
            .accent = accent,
            .ink = look.ink,
            .text = look.text,
            .plate = medium == Medium::touch ? mix(look.ink, look.text, 0.13F) : transparent};
}

void Page::banner(std::string_view words, Color color) {
    const int first_row = rows - rows_of(words);
    const float top = static_cast<float>(first_row) * row_height;
    const float width = canvas.bounds().w;
    canvas.rect({-width / 2, top, width, sheet_side - top}, look.ink);
    paragraph(first_row, words, color);
}

Choices page_list(int count, float top, float pitch, int chosen) {
    const float gap = pitch > Page::row_height ? 4 : 0;
    const float width = pitch > Page::row_height ? line_width + 20 : line_width;
    return {count, {-width / 2, top + gap / 2, width, pitch - gap}, gap, 1, chosen};
}

} // namespace tama
