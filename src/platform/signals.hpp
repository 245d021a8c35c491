// How the program hears that it should end, and what it can still do when it crashes.
#pragma once

#include <string_view>

namespace tama {

/// While one lives, Ctrl-C, a request to end and a lost terminal only make `stop_requested` true.
/// The signal takes effect when this is destroyed, so the exit status is kept. A second signal, or
/// one that nobody asks about for two seconds, ends the program at once. Have one at a time.
class SignalWatch {
public:
    /// With `outlive_outputs`, a closed pipe or a file's size limit only makes a write fail.
    explicit SignalWatch(bool outlive_outputs);
    SignalWatch(const SignalWatch&) = delete;
    SignalWatch& operator=(const SignalWatch&) = delete;
    ~SignalWatch();
};

bool stop_requested();

/// Told when the program dies under a `SignalWatch`: by a crash, `exit` or a signal that cannot
/// wait.
class LastWords {
public:
    virtual ~LastWords() = default;

    /// It runs in a signal handler, on any thread, so it must not allocate.
    virtual void crashed(std::string_view cause) noexcept = 0;
};

/// Names the one that is told, or none.
void set_last_words(LastWords* listener);

} // namespace tama
