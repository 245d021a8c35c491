#pragma once

namespace tama {

class Shell;

/// Closes the game's screens: back to the menu, or out of the program if there is none.
void leave_game(Shell& shell);

/// Closes the run and its screens. With no title under them, that leaves the game.
void back_to_title(Shell& shell);

} // namespace tama
