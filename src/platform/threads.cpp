#include "platform/threads.hpp"

#include <chrono>

namespace tama {
namespace {

/// Falling asleep and waking take about this long, so a shorter wait is spent awake.
constexpr std::chrono::microseconds wakeful{50};

template <class Ready>
void watch(std::unique_lock<std::mutex>& lock, Ready ready) {
    lock.unlock();
    const auto bedtime = std::chrono::steady_clock::now() + wakeful;
    while (!ready() && std::chrono::steady_clock::now() < bedtime) {}
    lock.lock();
}

} // namespace

BackgroundWork in_background(std::function<void()> work) {
#ifdef __EMSCRIPTEN__
    BackgroundWork done;
    try {
        work();
        done.failure_.emplace();
    } catch (...) {
        done.failure_ = std::current_exception();
    }
    return done;
#else
    return std::async(std::launch::async, std::move(work));
#endif
}

Workers::~Workers() {
    if (!has_threads) return;
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    posted_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Workers::share(int tasks, bool more_follows, const void* work, Call call) {
    for (auto worker = static_cast<int>(threads_.size()) + 1; worker < count_; ++worker) {
        threads_.emplace_back([this, worker] { serve(worker); });
    }
    std::unique_lock lock{mutex_};
    work_ = work;
    call_ = call;
    more_follows_ = more_follows;
    tasks_ = tasks;
    taken_ = 0;
    done_ = 0;
    posted_.notify_all();
    take_tasks(lock, 0);
    const auto finished = [this] { return done_ == tasks_; };
    watch(lock, finished);
    finished_.wait(lock, finished);
}

void Workers::take_tasks(std::unique_lock<std::mutex>& lock, int worker) {
    while (taken_ < tasks_) {
        const int task = taken_++;
        lock.unlock();
        call_(work_, task, worker);
        lock.lock();
        if (++done_ == tasks_) finished_.notify_one();
    }
}

void Workers::serve(int worker) {
    const auto posted = [this] { return stopping_ || taken_ < tasks_; };
    std::unique_lock lock{mutex_};
    while (!stopping_) {
        take_tasks(lock, worker);
        if (more_follows_) watch(lock, posted);
        posted_.wait(lock, posted);
    }
}

} // namespace tama
