#pragma once

#include <tama/color.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tama::test {

/// A terminal's screen, kept by libvterm.
class Emulator {
public:
    struct Cell {
        std::string text; ///< empty for the right half of a wide character
        Color foreground;
        Color background;
        bool bold = false;
        bool reverse = false;

        /// What the upper or lower half looks like, if it is a space or a half block.
        Color half(bool lower) const;
    };

    /// All are false in a terminal that has been put back.
    struct Modes {
        bool alternate_screen = false;
        bool hidden_cursor = false;
        bool mouse = false;
        friend bool operator==(Modes, Modes) = default;
    };

    explicit Emulator(Vec2i size = {80, 24});
    ~Emulator();

    /// Takes a program's output, and returns the terminal's answers to it.
    std::string feed(std::string_view bytes);

    void resize(Vec2i size);
    Vec2i size() const;
    Modes modes() const;
    Cell cell(Vec2i at) const;
    std::string row(int y) const;

    /// All rows, each with a newline.
    std::string text() const;

    /// The cell in which `words` first start.
    std::optional<Vec2i> find(std::string_view words) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tama::test
