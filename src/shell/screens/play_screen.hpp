#pragma once

#include "shell/content_watch.hpp"
#include "shell/shell.hpp"

#include <optional>
#include <string>

namespace tama {

/// Plays the shell's session.
class PlayScreen {
public:
    explicit PlayScreen(Shell& shell);

    void update(Tick& tick, Screens& screens);
    void draw(Canvas& canvas, const Shell* shell) const;

private:
    bool rewind(const Input& input, Shell& shell);
    void draw_rewind_note(Canvas& canvas, const Shell& shell) const;
    void reload(Shell& shell);
    void end(Screens& screens);

    ContentWatch watch_;
    std::optional<std::string> mode_;
    std::string reload_error_;
    std::int64_t rewound_ = 0; ///< ticks, since play last went forward
    int held_still_ = 0;       ///< ticks for which play waits, after a jump back
    bool rewinding_ = false;
};

/// Swaps the play screen and the one panel over it for a new run with the same options.
void play_again(Screens& screens);

} // namespace tama
