#pragma once

#include "audio/oscillator.hpp"

#include <atomic>
#include <span>

namespace tama {

struct Tune;

/// Sound that is made as it is played: a recording, or tunes. The mixer
/// knows no more of either than this, so a game that has neither links neither.
class Source {
public:
    Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    /// Plays from the beginning: the tune, which must last until the next `start`, or with null its
    /// own recording.
    virtual void start(const Tune* tune) = 0;

    /// Fills `out`, which comes in silent, and says how far. Short of all, it has ended.
    virtual std::size_t read(std::span<Stereo> out) = 0;

    /// The most frames that it can give before it ends; 0 for what never ends.
    virtual std::size_t most_frames() const { return 0; }

    /// What has turned out to be wrong with a file that still plays, or null. Any thread may ask.
    const char* fault() const { return fault_; }

protected:
    void set_fault(const char* fault) { fault_ = fault; }

private:
    std::atomic<const char*> fault_ = nullptr;
};

} // namespace tama
