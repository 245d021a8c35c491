#pragma once

#include <tama/math.hpp>

#include <cstdint>
#include <string>

namespace tama::terminal {

enum class Colors : std::uint8_t { none, ansi_16, indexed_256, direct };

/// What a terminal can show, and the codes for it that differ between terminals.
struct Capabilities {
    Colors colors = Colors::indexed_256;
    bool unicode = true;
    bool erases_in_color = true; ///< erased cells take the background colour; `CSI n X` is known
    bool bright_is_bold = false; ///< as on the Linux console, which has no bright backgrounds
    Vec2i usual_size{80, 24};    ///< for a line that does not know its size
    std::string enter{};         ///< switches to the alternate screen and hides the cursor
    std::string leave{};         ///< undoes that
};

/// From terminfo and the environment. Throws `Error` unless standard output is a usable terminal.
Capabilities find_capabilities(bool ascii);

} // namespace tama::terminal
