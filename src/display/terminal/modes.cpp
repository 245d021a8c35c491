#include "display/terminal/modes.hpp"

#include <tama/error.hpp>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <string>
#include <sys/mman.h>
#include <termios.h>
#include <unistd.h>

// A sanitiser ends the program with neither signal nor `exit`.
extern "C" [[gnu::weak]] void __sanitizer_set_death_callback(void (*callback)());

namespace tama::terminal {
namespace {

constexpr std::array handled_signals{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1,
                                     SIGUSR2, SIGXCPU, SIGXFSZ, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,
                                     SIGILL,  SIGTRAP, SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array printed_streams{STDOUT_FILENO, STDERR_FILENO};

/// What a signal handler needs. All that `restore` calls is safe in one.
struct Saved {
    int terminal = -1;
    pid_t process = 0;
    pthread_t thread{};
    std::string enter;
    std::string leave;
    termios settings{};
    int held_output = -1;
    std::array<int, printed_streams.size()> streams{};
    std::array<struct sigaction, NSIG> handlers{};
    std::atomic<bool> active = false;
    std::atomic<bool> answered = false;
    std::atomic<bool> stop_wanted = false;
    std::atomic<bool> continued = false;
    std::atomic<bool> resized = false;
    std::atomic<bool> ended = false;
} saved;

/// Waits for the terminal, but never past a total time: it may be gone or stuck.
class Patience {
public:
    explicit Patience(long milliseconds) : end_(now() + milliseconds) {}

    bool wait_for(short event) const {
        pollfd wanted{saved.terminal, event, 0};
        for (long left = 0; (left = end_ - now()) > 0;) {
            if (::poll(&wanted, 1, static_cast<int>(left)) > 0) return wanted.revents == event;
        }
        return false;
    }

private:
    static long now() {
        timespec time{};
        clock_gettime(CLOCK_MONOTONIC, &time);
        return time.tv_sec * 1000 + time.tv_nsec / 1'000'000;
    }

    long end_;
};

void write_patiently(std::string_view bytes) {
    const Patience patience{5000};
    while (!bytes.empty() && patience.wait_for(POLLOUT)) {
        const ssize_t written = ::write(saved.terminal, bytes.data(), bytes.size());
        if (written > 0) bytes.remove_prefix(written);
    }
}

/// Reads up to the answer to a last question, so that no report still on its way (a key coming
/// up, the mouse, a frame's answer) is typed into the shell.
void swallow_reports() {
    write_patiently("\x1b[c");
    const Patience patience{saved.answered ? 3000 : 250};
    int awaited = saved.answered ? 1 : 2;
    bool in_answer = false;
    for (char byte = 0; patience.wait_for(POLLIN) && ::read(saved.terminal, &byte, 1) == 1;) {
        if (in_answer && byte == 'c' && --awaited == 0) return;
        in_answer = byte == '?' || (in_answer && byte >= '0' && byte <= ';');
    }
}

void hold_output() {
    std::fflush(nullptr);
    std::setvbuf(stdout, nullptr, _IOLBF, 0); // as on the terminal, so that a crash loses no line
    saved.held_output = memfd_create("held output", MFD_CLOEXEC);
    for (std::size_t index = 0; index < printed_streams.size(); ++index) {
        const int stream = printed_streams[index];
        const bool hold = saved.held_output >= 0 && isatty(stream) != 0;
        saved.streams[index] = hold ? fcntl(stream, F_DUPFD_CLOEXEC, 3) : -1;
        if (saved.streams[index] >= 0) dup2(saved.held_output, stream);
    }
}

void release_output() {
    for (std::size_t index = 0; index < printed_streams.size(); ++index) {
        if (saved.streams[index] < 0) continue;
        dup2(saved.streams[index], printed_streams[index]);
        close(saved.streams[index]);
    }
    lseek(saved.held_output, 0, SEEK_SET);
    std::array<char, 4096> text{};
    for (ssize_t size = 0; (size = ::read(saved.held_output, text.data(), text.size())) > 0;) {
        write_patiently({text.data(), static_cast<std::size_t>(size)});
    }
    close(saved.held_output);
}

/// Keeps this thread from being interrupted, or stopped, half way through a change of modes.
class SignalsBlocked {
public:
    SignalsBlocked() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    SignalsBlocked(const SignalsBlocked&) = delete;
    SignalsBlocked& operator=(const SignalsBlocked&) = delete;
    ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

void make_raw() {
    termios raw = saved.settings;
    cfmakeraw(&raw);
    // Ctrl-C stays a signal, to end a game that hangs. Ctrl-Z comes as a byte, so that the modes
    // are back before the shell takes over.
    raw.c_lflag |= ISIG | NOFLSH;
    raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(saved.terminal, TCSANOW, &raw);
}

void take_over() {
    // In the background this stops the program until `fg`, and the shell's own modes are not saved.
    tcdrain(saved.terminal);
    const SignalsBlocked blocked;
    tcgetattr(saved.terminal, &saved.settings);
    hold_output();
    make_raw();
    saved.answered = false;
    saved.continued = false;
    saved.active = true;
    write_patiently(saved.enter);
}

void restore() {
    const SignalsBlocked blocked;
    if (getpid() != saved.process || !saved.active.exchange(false)) return;
    write_patiently(saved.leave);
    swallow_reports();
    tcsetattr(saved.terminal, TCSANOW, &saved.settings);
    release_output();
}

bool is_crash(int signal) {
    return signal == SIGABRT || signal == SIGSEGV || signal == SIGBUS || signal == SIGFPE ||
           signal == SIGILL || signal == SIGTRAP;
}

void on_signal(int signal, siginfo_t* cause, void* /*context*/) {
    const int error = errno;
    if (!is_crash(signal) && pthread_equal(pthread_self(), saved.thread) == 0) {
        // The thread that draws must not go on while another restores, and may be asleep.
        pthread_kill(saved.thread, signal);
    } else if (signal == SIGTSTP) {
        saved.stop_wanted = true;
    } else if (signal == SIGCONT) {
        saved.continued = true;
    } else if (signal == SIGWINCH) {
        saved.resized = true;
    } else {
        restore();
        saved.ended = true;
        sigaction(signal, &saved.handlers[signal], nullptr);
        // A bad address faults again on return, and so reaches a debugger or sanitiser unchanged.
        if (signal != SIGSEGV || cause->si_code <= 0) raise(signal);
    }
    errno = error;
}

void handle(int signal) {
    struct sigaction action{};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    sigaction(signal, nullptr, &saved.handlers[signal]);
    if (saved.handlers[signal].sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
}

/// `target` is as for `kill`.
void stop(pid_t target) {
    restore();
    sigaction(SIGTSTP, &saved.handlers[SIGTSTP], nullptr);
    kill(target, SIGTSTP);
    handle(SIGTSTP);
}

} // namespace

Modes::Modes(int terminal, std::string_view enter, std::string_view leave) {
    if (saved.terminal >= 0) throw Error("the terminal is already showing a game");
    saved.enter = enter;
    saved.leave = leave;
    saved.terminal = terminal;
    saved.thread = pthread_self();
    saved.ended = false;
    if (saved.process == 0) std::atexit(restore);
    saved.process = getpid();
    if (__sanitizer_set_death_callback != nullptr) __sanitizer_set_death_callback(restore);

    for (const int signal : handled_signals) handle(signal);
    take_over();
}

Modes::~Modes() {
    restore();
    for (const int signal : handled_signals) sigaction(signal, &saved.handlers[signal], nullptr);
    saved.terminal = -1;
}

Modes::Change Modes::check() {
    if (saved.stop_wanted.exchange(false)) stop(getpid());
    if (saved.ended) return Change::ended;
    if (saved.active && !saved.continued) {
        return saved.resized.exchange(false) ? Change::resized : Change::none;
    }
    if (saved.active) {
        // SIGSTOP gave no warning, and a shell has had the terminal since.
        make_raw();
        restore();
    }
    take_over();
    return Change::resumed;
}

void Modes::signal_from_key(int signal) {
    const pid_t target = tcgetpgrp(saved.terminal) == getpgrp() ? 0 : getpid();
    if (signal == SIGTSTP) return stop(target);
    kill(target, signal);
}

void Modes::identified() { saved.answered = true; }

bool Modes::active() const { return saved.active; }

} // namespace tama::terminal
