#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace tama {

struct File;

/// Rows of codes from 0 to 99, such as a level.
struct Grid {
    static constexpr int max_side = 256; ///< in a file of numbers
    static constexpr int max_code = 99;

    int columns = 0;
    int rows = 0;
    std::vector<int> codes; ///< row by row
    int first_line = 0;     ///< where the grid starts in its file, for messages

    bool contains(int column, int row) const {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /// A cell's code; 0 outside the grid.
    int at(int column, int row) const {
        return contains(column, row) ? codes[index(column, row)] : 0;
    }

    /// Changes a cell's code; outside the grid it does nothing.
    void set(int column, int row, int code) {
        if (contains(column, row)) codes[index(column, row)] = code;
    }

private:
    std::size_t index(int column, int row) const {
        const int place = row * columns + column;
        return static_cast<std::size_t>(place);
    }
};

/// Throws `Error` with line and cause for whatever could be misread.
Grid parse_grid(File file);

/// The same for a file with one character for each cell, whose code is its place in `legend`.
Grid parse_grid(File file, std::string_view legend);

} // namespace tama
