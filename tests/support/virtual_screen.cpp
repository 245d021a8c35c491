#include "support/virtual_screen.hpp"

#include "base/strings.hpp"

#include <csignal>
#include <stdexcept>

namespace tama::test {

VirtualScreen::VirtualScreen()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp",
               "-noreset"}) {
    if (!eventually([&] { return server_.out().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + server_.err());
    }
    name_.append(":").append(trimmed(server_.out()));
}

VirtualScreen::~VirtualScreen() {
    server_.signal(SIGTERM); // so that it removes its socket
    server_.wait();
}

std::string VirtualScreen::xdotool(Arguments arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return std::string{trimmed(run_program(arguments, {variable()}).out)};
}

std::string VirtualScreen::focus_window(const std::string& title) const {
    std::string id;
    const bool focused = eventually([&] {
        id = xdotool({"search", "--onlyvisible", "--limit", "1", "--name", title});
        return !id.empty() && xdotool({"windowfocus", id, "getwindowfocus", "-f"}) == id;
    });
    if (!focused) throw std::runtime_error("no window is called " + title);
    return id;
}

} // namespace tama::test
