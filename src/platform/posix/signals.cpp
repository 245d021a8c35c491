#include "platform/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace tama {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array output_signals{SIGPIPE, SIGXFSZ};
constexpr std::array<std::pair<int, std::string_view>, 7> crash_signals{{{SIGSEGV, "SIGSEGV"},
                                                                         {SIGBUS, "SIGBUS"},
                                                                         {SIGFPE, "SIGFPE"},
                                                                         {SIGILL, "SIGILL"},
                                                                         {SIGTRAP, "SIGTRAP"},
                                                                         {SIGABRT, "SIGABRT"},
                                                                         {SIGQUIT, "SIGQUIT"}}};

/// What the handlers need.
struct Watched {
    std::array<struct sigaction, NSIG> before{};
    std::atomic<LastWords*> listener = nullptr;
    std::atomic<int> stop_signal = 0;
    std::atomic<std::chrono::steady_clock::time_point> stop_time{};
    alignas(16) std::array<char, 1 << 16> stack{}; ///< for a crash by stack overflow
} watched;

using Handler = void (*)(int, siginfo_t*, void*);

void install(int signal, Handler handler) {
    struct sigaction action{};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
}

void put_back(int signal) { sigaction(signal, &watched.before[signal], nullptr); }

void say_last_words(std::string_view cause) {
    if (LastWords* listener = watched.listener.exchange(nullptr)) listener->crashed(cause);
}

/// As process 1, in a container, a signal's default is to do nothing.
[[noreturn]] void die_of(int signal) {
    std::signal(signal, SIG_DFL);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    raise(signal);
    _exit(128 + signal);
}

void end_now(int /*signal*/, siginfo_t* /*cause*/, void* /*context*/) {
    say_last_words("it did not answer, and was stopped");
    die_of(watched.stop_signal);
}

void on_stop(int signal, siginfo_t* cause, void* context) {
    // A shell that hangs up, and `timeout`, send one signal by two ways.
    constexpr std::chrono::milliseconds echo{100};
    const auto now = std::chrono::steady_clock::now();
    if (watched.stop_signal == 0) {
        watched.stop_time = now;
        install(SIGALRM, end_now);
        alarm(2);
        watched.stop_signal = signal;
    } else if (now - watched.stop_time.load() > echo) {
        end_now(signal, cause, context);
    }
}

void on_crash(int signal, siginfo_t* cause, void* /*context*/) {
    for (const auto& [number, name] : crash_signals) {
        if (number == signal) say_last_words(name);
    }
    put_back(signal);
    // A bad address faults again on return, and so reaches a debugger or sanitiser unchanged.
    if (signal != SIGSEGV || cause->si_code <= 0) raise(signal);
}

/// Saves what a signal does now, and gives that.
auto save(int signal) {
    sigaction(signal, nullptr, &watched.before[signal]);
    return watched.before[signal].sa_handler;
}

} // namespace

SignalWatch::SignalWatch(bool outlive_outputs) {
    [[maybe_unused]] static const int hooked =
        std::atexit([] { say_last_words("it called exit"); });
    stack_t stack{};
    sigaltstack(nullptr, &stack);
    if ((stack.ss_flags & SS_DISABLE) != 0) {
        stack = {.ss_sp = watched.stack.data(), .ss_flags = 0, .ss_size = watched.stack.size()};
        sigaltstack(&stack, nullptr);
    }
    // What `nohup` or the program itself has chosen for a signal stands.
    for (const int signal : stop_signals) {
        if (save(signal) == SIG_DFL) install(signal, on_stop);
    }
    for (const int signal : output_signals) {
        if (save(signal) == SIG_DFL && outlive_outputs) std::signal(signal, SIG_IGN);
    }
    for (const auto& crash : crash_signals) {
        if (save(crash.first) != SIG_IGN) install(crash.first, on_crash);
    }
}

SignalWatch::~SignalWatch() {
    for (const int signal : stop_signals) put_back(signal);
    for (const int signal : output_signals) put_back(signal);
    for (const auto& crash : crash_signals) put_back(crash.first);
    if (watched.stop_signal == 0) return;
    std::fflush(nullptr);
    die_of(watched.stop_signal);
}

bool stop_requested() {
    if (watched.stop_signal == 0) return false;
    alarm(0);
    return true;
}

void set_last_words(LastWords* listener) { watched.listener = listener; }

} // namespace tama
