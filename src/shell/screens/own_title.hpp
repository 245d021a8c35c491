#pragma once

namespace tama {

class Shell;

/// Opens the `Title` of the chosen game, which must have one.
void open_own_title(Shell& shell);

} // namespace tama
