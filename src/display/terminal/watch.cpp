#include "display/terminal/watch.hpp"

#include <csignal>
#include <utility>

namespace tama::terminal {

Watch::Watch(std::function<void()> stand_in)
    : stand_in_(std::move(stand_in)), thread_([this] { run(); }) {}

Watch::~Watch() {
    {
        const std::scoped_lock lock{mutex_};
        ended_ = true;
    }
    ending_.notify_one();
    thread_.join();
}

std::unique_lock<std::mutex> Watch::attend() {
    std::unique_lock lock{mutex_};
    attended_ = true;
    return lock;
}

void Watch::run() {
    // A signal that went by way of this thread would reach the loop late.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);

    constexpr std::chrono::milliseconds round{300}; // longer than an idle loop sleeps
    std::unique_lock lock{mutex_};
    while (!ending_.wait_for(lock, round, [this] { return ended_; })) {
        if (!std::exchange(attended_, false)) stand_in_();
    }
}

} // namespace tama::terminal
