#pragma once

#include <tama/run.hpp>

#include <string_view>

namespace tama {

/// Makes something of a run as it is played: a recording, a GIF, a trace. A failure throws `Error`.
class Observer {
public:
    Observer() = default;
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    /// Before an update, which may crash.
    virtual void updating(const Run& /*run*/, const InputFrame& /*input*/) {}

    /// With the starting state, and after each update.
    virtual void observe(const Run& /*run*/) {}

    /// The run has been set back to an earlier tick.
    virtual void rewound(const Run& /*run*/) {}

    /// The run is no longer the one that it began as: it was reloaded, or has left its replay.
    virtual void diverged() {}

    /// With the last state, unless the game has crashed. It is quick; slow work belongs in `save`.
    virtual void finish(const Run& /*run*/) {}

    /// In place of `finish`. It may run in a signal handler, so it must not allocate.
    virtual void crashed(std::string_view /*cause*/) noexcept {}

    /// Last of all, on any thread: puts files in their places.
    virtual void save() {}
};

} // namespace tama
