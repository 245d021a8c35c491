#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace tama {

/// How many threads can work at once; 1 where there are none.
int core_count();

#ifdef __EMSCRIPTEN__
inline constexpr bool has_threads = false;

/// As much of `std::future` as is used, for work that is already done.
class BackgroundWork {
public:
    bool valid() const { return failure_.has_value(); }
    void wait() const {}
    static std::future_status wait_for(std::chrono::seconds /*longest*/) {
        return std::future_status::ready;
    }
    void get() {
        if (const auto failure = *std::exchange(failure_, {})) std::rethrow_exception(failure);
    }

private:
    friend BackgroundWork in_background(std::function<void()> work);
    std::optional<std::exception_ptr> failure_;
};
#else
inline constexpr bool has_threads = true;
using BackgroundWork = std::future<void>;
#endif

/// Starts `work` on another thread. Where there are none, it is done before this returns.
BackgroundWork in_background(std::function<void()> work);

/// Threads that share numbered tasks with their caller, and sleep when there are none.
class Workers {
public:
    /// `count` includes the caller.
    explicit Workers(int count) : count_(count) {}
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    int count() const { return count_; }

    /// Calls `work(task, worker)` for each task below `tasks`, and returns when all are done. The
    /// caller is worker 0, and waits for no thread that has not begun a task. If `more_follows`,
    /// the threads stay awake for a moment afterwards.
    template <class Work>
    void run(int tasks, bool shared, const Work& work, bool more_follows = false) {
        if (has_threads && shared && count_ > 1 && tasks > 1) {
            return share(tasks, more_follows, &work, [](const void* erased, int task, int worker) {
                (*static_cast<const Work*>(erased))(task, worker);
            });
        }
        for (int task = 0; task < tasks; ++task) work(task, 0);
    }

private:
    using Call = void (*)(const void* work, int task, int worker);

    void share(int tasks, bool more_follows, const void* work, Call call);
    void take_tasks(std::unique_lock<std::mutex>& lock, int worker);
    void serve(int worker);

    int count_;
    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    const void* work_ = nullptr;
    Call call_ = nullptr;
    bool more_follows_ = false;
    // These change only under the mutex, but are watched without it.
    std::atomic<int> tasks_ = 0;
    std::atomic<int> taken_ = 0;
    std::atomic<int> done_ = 0;
    std::atomic<bool> stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace tama
