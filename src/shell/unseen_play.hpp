#pragma once

#include "shell/sessions.hpp"

namespace tama {

/// Plays a run with no display, as fast as it goes, and gives the exit status. `complain` is told
/// of each failure.
int play_unseen(PreparedRun prepared, const PlayOptions& options,
                const std::function<void(std::string_view)>& complain);

} // namespace tama
