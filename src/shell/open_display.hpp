#pragma once

#include "display/display.hpp"
#include "shell/command_line.hpp"

#include <memory>

namespace tama {

/// The display that the options name, or the first that opens. Throws `Error` if none does.
/// `load` runs meanwhile on another thread. Nothing shows until it is done, and if it throws, that
/// is the error.
std::unique_ptr<Display> open_display(const PlayOptions& options, const Info& info,
                                      const std::function<void()>& load);

} // namespace tama
