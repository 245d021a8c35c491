#include "platform/threads.hpp"

namespace tama {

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

void Workers::share(int tasks, const void* work, Call call) {
    for (auto worker = static_cast<int>(threads_.size()) + 1; worker < count_; ++worker) {
        threads_.emplace_back([this, worker] { serve(worker); });
    }
    std::unique_lock lock{mutex_};
    work_ = work;
    call_ = call;
    tasks_ = tasks;
    taken_ = 0;
    done_ = 0;
    posted_.notify_all();
    take_tasks(lock, 0);
    finished_.wait(lock, [this] { return done_ == tasks_; });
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
    std::unique_lock lock{mutex_};
    while (!stopping_) {
        take_tasks(lock, worker);
        posted_.wait(lock, [this] { return stopping_ || taken_ < tasks_; });
    }
}

} // namespace tama
