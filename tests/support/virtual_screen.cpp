#include "support/virtual_screen.hpp"

#include "base/strings.hpp"

#include <csignal>
#include <stdexcept>

namespace tama::test {

VirtualScreen::VirtualScreen(int bits_a_pixel)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0",
               "1280x1024x" + std::to_string(bits_a_pixel), "-nolisten", "tcp", "-noreset"}) {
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

Color VirtualScreen::pixel(const std::string& window, Vec2i at) const {
    // The dump starts with big-endian words; its pixels are 32 bits, little-endian on this server.
    const std::string dump = run_program({"xwd", "-nobdrs", "-id", window}, {variable()}).out;
    const auto byte = [&](std::size_t index) { return static_cast<std::uint8_t>(dump.at(index)); };
    const auto word = [&](std::size_t index) {
        std::size_t value = 0;
        for (std::size_t part = 0; part < 4; ++part) value = value << 8 | byte(4 * index + part);
        return value;
    };
    constexpr std::size_t header_size = 0;
    constexpr std::size_t row_size = 12;
    constexpr std::size_t color_count = 19;
    const std::size_t first =
        word(header_size) + 12 * word(color_count) + at.y * word(row_size) + at.x * std::size_t{4};
    return {byte(first + 2), byte(first + 1), byte(first)};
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
