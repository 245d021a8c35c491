#include "shell/screens/leaving.hpp"

#include "shell/shell.hpp"

namespace tama {

void back_to_title(Shell& shell) {
    if (!shell.screens.has_title()) return leave_game(shell);
    shell.sessions.close();
    while (!shell.screens.top().is_title()) shell.screens.close();
}

void leave_game(Shell& shell) {
    shell.sessions.close();
    const bool has_menu = shell.screens.bottom().stage() != nullptr;
    shell.screens.close(shell.screens.size() - (has_menu ? 1 : 0));
}

} // namespace tama
