#include "display/window/desktop.hpp"

#ifdef _WIN32

namespace tama {

std::vector<std::string> video_drivers() { return {"windows"}; }
bool may_have_gpu() { return true; }

// SDL leaves the locale alone here.
SteadyLocale::SteadyLocale() = default;
SteadyLocale::~SteadyLocale() = default;

} // namespace tama

#else

#include <tama/error.hpp>

#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>

namespace tama {
namespace {

bool is_set(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0';
}

} // namespace

std::vector<std::string> video_drivers() {
    if (is_set("SDL_VIDEODRIVER")) return {std::getenv("SDL_VIDEODRIVER")};
    // Left alone, SDL goes on to the machine's own screen, which someone on SSH cannot see.
    std::vector<std::string> drivers;
    if (is_set("DISPLAY")) drivers.emplace_back("x11");
    if (is_set("WAYLAND_DISPLAY")) drivers.emplace_back("wayland");
    if (drivers.empty()) {
        throw Error("cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    return drivers;
}

bool may_have_gpu() {
    constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    return std::ranges::any_of(devices, [](const char* path) { return access(path, F_OK) == 0; });
}

SteadyLocale::SteadyLocale() {
    if (const char* before = std::getenv("LC_ALL")) before_ = before;
    setenv("LC_ALL", std::setlocale(LC_ALL, nullptr), 1);
}

SteadyLocale::~SteadyLocale() {
    before_ ? setenv("LC_ALL", before_->c_str(), 1) : unsetenv("LC_ALL");
}

} // namespace tama

#endif
