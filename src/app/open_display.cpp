#include "app/open_display.hpp"

#include "terminal/terminal.hpp"

#include <fmt/core.h>

namespace tama {

std::unique_ptr<Display> open_display(const PlayOptions& options, const Info& info) {
    const WindowOptions window{.title = std::string{info.title},
                               .size = info.field.as<int>(),
                               .renderer = options.renderer};
    const TerminalOptions terminal{.ascii = options.ascii};
    if (options.display == DisplayChoice::window) return open_window(window);
    if (options.display == DisplayChoice::terminal) return open_terminal(terminal);

    std::string no_window;
    try {
        return open_window(window);
    } catch (const Error& error) {
        no_window = error.what();
    }
    try {
        return open_terminal(terminal);
    } catch (const Error& no_terminal) {
        throw Error(fmt::format("{}; {}; --display none runs a game with no display", no_window,
                                no_terminal.what()));
    }
}

} // namespace tama
