#pragma once

#include "display/terminal/capabilities.hpp"
#include "display/terminal/screen.hpp"

#include <string_view>
#include <vector>

namespace tama::terminal {

/// Knows what the terminal shows, and finds few bytes that change it into the next screen.
class Writer {
public:
    explicit Writer(const Capabilities& capabilities);

    /// The bytes for one frame, valid until the next call; none if nothing has changed.
    /// The terminal must have automatic line wrap off.
    std::string_view update(const Screen& next);

    /// Makes the next update paint everything.
    void forget() { shown_.reset({}, {}); }

private:
    static constexpr Ink unknown = ~Ink{0};

    void start_over(Vec2i size);
    void take_changes(std::span<const Cell> next, std::span<Cell> shown);
    void update_row(int y, std::span<const Cell> next);
    int erase_run(std::span<const Cell> next, std::span<const int> changes);
    void move_to(Vec2i cell, std::span<const Cell> row);
    bool is_no_background(Ink ink) const { return bright_is_bold_ && ink >= first_bright; }
    void paint(const Cell& cell);
    void paint_halves(Ink top, Ink bottom);
    void set_pen(Ink foreground, Ink background, bool bold);
    void put_color(Ink ink, bool background);
    void put_command(int count, char letter);
    void put_number(unsigned number);
    void put(std::string_view text);
    void put_glyph(const Glyph& glyph);

    Colors colors_;
    bool erases_in_color_;
    bool bright_is_bold_;
    Screen shown_;
    std::vector<int> changes_; ///< the columns that differ in the row at hand
    std::vector<char> buffer_; ///< large enough for any frame
    char* end_ = nullptr;
    Vec2i cursor_{-1, -1}; ///< -1 where it is not known
    Ink foreground_ = unknown;
    Ink background_ = unknown;
    bool bold_ = false;
};

} // namespace tama::terminal
