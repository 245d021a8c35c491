#pragma once

#include <tama/run.hpp>

#include <utility>

namespace tama {

/// A game played by its bot for show, over and over, as behind a title. It is silent and saves
/// nothing. A game with no bot stands still.
class Demo {
public:
    explicit Demo(Run start) : start_(std::move(start)), run_(start_) {}

    void update() {
        if (run_.over()) run_ = start_;
        if (run_.type().has_bot) run_.step(run_.bot_input());
    }

    const Run& run() const { return run_; }

private:
    Run start_;
    Run run_;
};

} // namespace tama
