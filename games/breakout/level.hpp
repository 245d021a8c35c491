#pragma once

#include "pieces.hpp"

#include <tama/setup.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace breakout {

inline constexpr int no_brick = 0;
inline constexpr int solid_brick = 1;

/// The tint of a brick with this code.
Color tint_of(int code);

/// A level as its file has it. It never changes, so all copies of a game share it.
/// Cells are numbered row by row.
struct Level {
    Level(tama::Setup& setup, std::string_view file);

    std::string name;
    tama::Grid grid;
    Vec2 cell_size;
    int breakable = 0;
    int solid = 0;
    tama::Texture mosaic; ///< a pixel for each cell, if cells are too small for the brick image

    int cells() const { return grid.columns * grid.rows; }
    int code(int cell) const { return grid.codes[cell]; }
    Rect box(int cell) const;
};

/// The level in a file, or those in a folder.
std::vector<Level> load_levels(tama::Setup& setup, std::string_view path);

} // namespace breakout
