#include "shell/open_display.hpp"

#include "display/web/browser.hpp"

namespace tama {

std::unique_ptr<Display> open_display(const PlayOptions& options, const Info& /*info*/,
                                      const std::function<void()>& load) {
    if (options.display == DisplayChoice::terminal)
        throw Error("there is no terminal display in a browser, only --display window and none");
    load();
    return open_browser(options.renderer);
}

} // namespace tama
