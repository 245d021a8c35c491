#pragma once

#include "display/display.hpp"

#include <memory>

namespace tama {

struct TerminalOptions {
    bool ascii = false; ///< no block characters, which some set-ups draw at double width
};

/// Takes over the terminal on standard output until the display is destroyed or the program ends.
/// What the program prints meanwhile is shown afterwards. Throws `Error`, before writing anything,
/// if there is no terminal that a game can be shown on.
std::unique_ptr<Display> open_terminal(TerminalOptions options);

} // namespace tama
