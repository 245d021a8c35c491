// The look and layout that all of the shell's screens share.
#pragma once

#include <tama/style.hpp>
#include <tama/tick.hpp>

#include <functional>
#include <string_view>
#include <vector>

namespace tama {

class Shell;

/// A sheet of 24 rows laid over any game's field, with x = 0 in the middle. It is at least 480
/// units wide, so that on an 80×24 terminal a row is a line and 10 units are a character.
class Page {
public:
    static constexpr int rows = 24;
    static constexpr float row_height = 20;
    static constexpr float edge = 210; ///< text keeps within this of the middle

    Page(const Canvas& field, Color accent);

    /// The sheet's size over a field of this size.
    static Vec2 size_for(Vec2 field);

    /// The place on the sheet of a point in the field.
    static Vec2 from_field(Vec2 point, Vec2 field);

    /// Whether this row was clicked in this tick.
    static bool clicked(const Input& input, int row, Vec2 field);

    /// The y of a row's middle.
    static float middle_of(int row) { return (static_cast<float>(row) + 0.5F) * row_height; }

    /// Dims the field, and lays a panel over these rows.
    void panel(int first_row, int last_row);

    /// Large letters in the accent colour, which reach into the rows above and below.
    void heading(int row, std::string_view words, float size = 32);

    void centred(int row, std::string_view words, Color color = style::text);
    void text(int row, float x, std::string_view words, Align align, Color color = style::text);

    /// Centred lines, broken between words to fit the panel. Returns how many there were.
    int paragraph(int first_row, std::string_view words, Color color = style::text);

    /// How many rows `paragraph` would take.
    int rows_of(std::string_view words) const;

    /// Marks a row as the chosen one if it is, and returns the colour for its text.
    Color choice(int row, bool chosen, float half_width = edge + 10);

    /// A message across the bottom.
    void banner(std::string_view words, Color color);

    Canvas canvas;
    Color accent;

private:
    Canvas field_;
};

/// Which of a list's rows is chosen, by keys, pad or pointer.
struct Cursor {
    int first_row = 0;
    int chosen = 0;

    /// Moves among `count` rows. True when the chosen one is confirmed or clicked.
    bool update(const Input& input, int count, Vec2 field);
};

/// A list of buttons, one a row.
class Buttons {
public:
    using Press = std::function<void(Shell&)>;

    explicit Buttons(int first_row) : cursor_{.first_row = first_row} {}

    void add(std::string_view label, Press press) { buttons_.push_back({label, std::move(press)}); }

    /// Presses the chosen one if it is confirmed or clicked, and says whether it was.
    bool update(const Input& input, Shell& shell, bool confirmed = false);

    void draw(Page& page) const;
    int row_after() const { return cursor_.first_row + static_cast<int>(buttons_.size()); }

private:
    struct Button {
        std::string_view label;
        Press press;
    };

    std::vector<Button> buttons_;
    Cursor cursor_;
};

} // namespace tama
