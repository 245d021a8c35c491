// How a game gives the library's title, pause and game-over screens its own face.
#pragma once

#include <tama/color.hpp>
#include <tama/font.hpp>

#include <cstdint>
#include <string_view>

namespace tama {

/// Where the title and pause screens stand over the game.
enum class Side : std::uint8_t { left, middle, right };

/// `Info::look`. With `Info::accent`, it styles all screens around a game. For a logo or a picture,
/// leave a heading out and draw your own when `canvas.host().overlay` names that screen.
struct Look {
    Side side = Side::left;
    Color ink = hex(0x0b0e17); ///< what veils the game, and the words on the accent colour
    Color text = hex(0xe9ecf5);
    Weight weight = Weight::bold; ///< of headings
    float veil = 0.88F;           ///< how well the ink hides the game behind words, from 0 to 1
    bool shows_name = true;       ///< false leaves the name and tagline off the title
    std::string_view paused = "Paused";
    std::string_view game_over = "Game over"; ///< unless the game's `outcome` says otherwise
};

} // namespace tama
