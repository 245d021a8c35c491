// What differs between the desktops of Linux and Windows.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tama {

/// The names of SDL's video drivers to try, in order. Throws `Error` if there is no desktop.
std::vector<std::string> video_drivers();

/// Loading an emulated OpenGL only to turn it down takes longer than all the rest of starting up.
bool may_have_gpu();

/// SDL switches the whole process to the environment's locale while it starts, which would change
/// what `strtod` and `printf` do on other threads. While one of these lives, the environment names
/// the locale that is in use already. Xlib then also skips its table of compose sequences, which is
/// a third of the time that a window takes to open. Make it before starting a thread.
class SteadyLocale {
public:
    SteadyLocale();
    SteadyLocale(const SteadyLocale&) = delete;
    SteadyLocale& operator=(const SteadyLocale&) = delete;
    ~SteadyLocale();

private:
    std::optional<std::string> before_;
};

} // namespace tama
