// The browser's rows. rows.js measures them, so building this needs neither Emscripten nor Node.js.
#include "support/row.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace tama::bench {
namespace {

Result measured_by_script(std::string_view row, double scale) {
    // Through the environment, so that the shell reads no path.
    setenv("TAMA_SOURCE", TAMA_SOURCE_DIR, 1);
    setenv("TAMA_BUILD", TAMA_BINARY_DIR, 1);
    const std::string command =
        fmt::format(R"(node "$TAMA_SOURCE/benchmarks/web/rows.js" {} {} "$TAMA_BUILD/tama" )"
                    R"("$TAMA_BUILD/benchmarks/web/projects")",
                    row, scale);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output{popen(command.c_str(), "r"),
                                                                 pclose};
    const auto line = [&output] {
        std::array<char, 1024> text{};
        if (!output || std::fgets(text.data(), text.size(), output.get()) == nullptr) {
            throw std::runtime_error("rows.js gave no result");
        }
        const std::string_view read = text.data();
        return std::string{read.substr(0, read.find('\n'))};
    };
    return {std::stod(line()), std::stod(line()), line(), line(), line()};
}

const Row web_sprites_row{"web-sprites", 8,
                          [](double scale) { return measured_by_script("web-sprites", scale); }};
const Row web_varied_row{"web-varied", 8,
                         [](double scale) { return measured_by_script("web-varied", scale); }};
const Row web_frame_row{"web-frame", 5,
                        [](double scale) { return measured_by_script("web-frame", scale); }};
const Row web_games_row{"web-games", 1,
                        [](double scale) { return measured_by_script("web-games", scale); }};
const Row web_size_row{"web-size", 2,
                       [](double scale) { return measured_by_script("web-size", scale); }};

} // namespace
} // namespace tama::bench
