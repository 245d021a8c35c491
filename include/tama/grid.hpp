#pragma once

#include <cstddef>
#include <vector>

namespace tama {

struct File;

/// Rows of codes from 0 to 99, such as a level; at most 256 by 256.
struct Grid {
    static constexpr int max_side = 256;
    static constexpr int max_code = 99;

    int columns = 0;
    int rows = 0;
    std::vector<int> codes; ///< row by row
    int first_line = 0;     ///< where the grid starts in its file, for messages

    int at(int column, int row) const {
        const int index = row * columns + column;
        return codes[static_cast<std::size_t>(index)];
    }
};

/// Throws `Error` with line and cause for whatever could be misread.
Grid parse_grid(File file);

} // namespace tama
