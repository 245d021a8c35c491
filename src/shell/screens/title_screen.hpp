#pragma once

#include "shell/shell.hpp"

namespace tama {

/// Opens the chosen game's own title, or the standard one with `first` playing behind it.
void open_title(Shell& shell, const Run& first);

} // namespace tama
