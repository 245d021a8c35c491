#pragma once

#include "app/command_line.hpp"
#include "device/display.hpp"

#include <memory>

namespace tama {

/// The display that the options name, or the first that opens. Throws `Error` if none does.
std::unique_ptr<Display> open_display(const PlayOptions& options, const Info& info);

} // namespace tama
