#pragma once

#include "shell/shell.hpp"

namespace tama {

/// Pushes the chosen game's own title, or the standard one with `first` playing behind it.
void open_title(Screens& screens, const Run& first);

} // namespace tama
