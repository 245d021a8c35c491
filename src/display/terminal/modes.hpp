#pragma once

#include <cstdint>
#include <string_view>

namespace tama::terminal {

/// Keeps a terminal in the modes for play, and gives it back as it was however the program ends:
/// by return, `exit`, exception, crash or signal. Meanwhile it holds back what the program prints,
/// which would spoil the picture and vanish with it. There can be one at a time.
class Modes {
public:
    /// `terminal` is a non-blocking descriptor. `enter` must end with the question `CSI c`.
    Modes(int terminal, std::string_view enter, std::string_view leave);
    Modes(const Modes&) = delete;
    Modes& operator=(const Modes&) = delete;
    ~Modes();

    enum class Change : std::uint8_t {
        none,
        resized, ///< perhaps there and back, which also spoils the screen
        resumed, ///< the program was stopped; the modes are set again and the screen is lost
        ended,   ///< a signal has put the terminal back, and the program's handler let it live
    };

    /// Acts on the signals that have come since the last call.
    Change check();

    /// Does what the terminal's driver does for the key of SIGINT, SIGQUIT or SIGTSTP.
    void signal_from_key(int signal);

    /// Tells it that the question in `enter` was answered.
    void identified();

    /// Whether the terminal is in the modes for play, and may be drawn on.
    bool active() const;
};

} // namespace tama::terminal
