// For systems whose consoles have no terminfo and no raw mode of the POSIX kind.
#include "display/terminal/terminal.hpp"

#include <tama/error.hpp>

namespace tama {

std::unique_ptr<Display> open_terminal(TerminalOptions /*options*/) {
    throw Error("there is no terminal display on Windows, only --display window and none");
}

} // namespace tama
