// The look and layout that all of the shell's screens share.
#pragma once

#include <tama/choices.hpp>
#include <tama/info.hpp>
#include <tama/style.hpp>
#include <tama/tick.hpp>

#include <string_view>

namespace tama {

/// What the screens are laid out for.
enum class Medium : std::uint8_t { terminal, window, touch };

Medium medium_of(const Canvas& canvas);

template <class Value>
Value by_medium(Medium medium, Value terminal, Value window, Value touch) {
    return medium == Medium::terminal ? terminal : medium == Medium::window ? window : touch;
}

/// Draws a line, in smaller letters if it would be wider than `width`.
void draw_within(Canvas& canvas, std::string_view words, Vec2 at, float width, TextStyle style);

/// A sheet of 24 rows laid over any game's field, with x = 0 in the middle. It is at least 480
/// units wide, so that on an 80×24 terminal a row is a line and 10 units are a character. Only
/// outside a terminal may a row have a fraction.
class Page {
public:
    static constexpr int rows = 24;
    static constexpr float row_height = 20;
    static constexpr Vec2 middle{0, rows* row_height / 2};
    static constexpr float edge = 210; ///< text keeps within this of the middle

    Page(const Canvas& field, Color accent, const Look& look = {});
    Page(const Canvas& field, const Info& game) : Page(field, game.accent, game.look) {}

    /// The sheet's size over a field of this size.
    static Vec2 size_for(Vec2 field);

    /// The place on the sheet of a point in the field.
    static Vec2 from_field(Vec2 point, Vec2 field);

    /// The same input, with its pointer on the sheet.
    static Input on_sheet(Input input, Vec2 field);

    /// Whether this row, or one within `reach` of it, was clicked in this tick.
    static bool clicked(const Input& input, double row, Vec2 field, double reach = 0);

    /// The y of a row's middle, and the other way round.
    static float middle_of(double row) { return static_cast<float>(row + 0.5) * row_height; }
    static double row_of(Rect area) { return area.center().y / row_height - 0.5; }

    /// Dims the game. A terminal cannot show it through words, so there it is hidden.
    void veil();

    /// Large letters in the accent colour, which reach into the rows above and below.
    void heading(double row, std::string_view words, float size = 32);

    void centred(double row, std::string_view words) { centred(row, words, look.text); }
    void centred(double row, std::string_view words, Color color);
    void text(double row, float x, std::string_view words, Align align, Color color);

    /// Centred lines, broken between words to fit the panel. Returns how many there were.
    int paragraph(int first_row, std::string_view words, Color color);

    /// How many rows `paragraph` would take.
    int rows_of(std::string_view words) const;

    /// Marks an area as the chosen one if it is, and returns the colour for its text.
    Color choice(Rect area, bool chosen);

    /// A message across the bottom.
    void banner(std::string_view words, Color color);

    ChoiceStyle choice_style() const;

    Canvas canvas;
    Color accent;
    Look look;
    Color quiet; ///< for hints
    Medium medium;

private:
    TextStyle line_style(Color color, Align align) const;

    Canvas field_;
};

/// `count` rows of the sheet's width from `top` down, one every `pitch` units.
Choices page_list(int count, float top, float pitch, int chosen);

} // namespace tama
