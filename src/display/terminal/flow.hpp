#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <string_view>

namespace tama::terminal {

/// Decides when the link can take another frame. The kernel, SSH and tmux would each queue seconds
/// of output, so every frame ends with a question, and the answers tell how much is on its way.
/// As in TCP, that amount may grow while answers come promptly: distance alone drops no frames.
class Flow {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// A terminal answers it with `Notice::status` once it has shown all that came before.
    static constexpr std::string_view question = "\x1b[5n";

    /// `asked` is when the first question was sent, with nothing large ahead of it.
    explicit Flow(Time asked) { sent(0, asked); }

    /// False for a terminal that does not answer: its frames need no question and are never held.
    bool asks() const { return !silent_; }

    bool ready(Time now);

    /// Notes a frame; if `asks()`, it ended with the question.
    void sent(std::size_t bytes, Time now);

    void answered(Time now);

private:
    struct Frame {
        std::size_t bytes = 0;
        std::size_t load = 0; ///< with the bytes that were on their way before it
        Time sent;
    };

    static constexpr std::size_t least_window = 256;

    std::array<Frame, 64> frames_{}; ///< a ring of those that are not answered yet
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    std::size_t bytes_on_the_way_ = 0;
    std::size_t window_ = least_window; ///< no frame is sent with this many bytes on their way
    std::chrono::nanoseconds round_trip_ = std::chrono::minutes{1}; ///< the shortest yet
    Time waiting_since_;
    bool has_answered_ = false;
    bool silent_ = false;
};

} // namespace tama::terminal
