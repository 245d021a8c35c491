#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace tama::terminal {

/// A thread that stands in for a loop that has stopped coming round.
class Watch {
public:
    /// `stand_in` is called a few times a second while `attend` is not.
    explicit Watch(std::function<void()> stand_in);
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

    /// Shows that the loop is alive, and keeps the thread out for as long as the result lives.
    [[nodiscard]] std::unique_lock<std::mutex> attend();

private:
    void run();

    std::function<void()> stand_in_;
    std::mutex mutex_;
    std::condition_variable ending_;
    bool attended_ = true;
    bool ended_ = false;
    std::thread thread_;
};

} // namespace tama::terminal
