#include "platform/dev/processes.hpp"

#include "platform/files.hpp"
#include "platform/posix/descriptor.hpp"

#include <tama/error.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace tama {
namespace {

std::atomic<pid_t> supervised = 0;

/// What the terminal sends has reached the copy already; a second signal would end it at once.
void pass_on(int signal, siginfo_t* info, void* /*context*/) {
    if (supervised > 0 && (info->si_code != SI_KERNEL || signal == SIGHUP))
        kill(supervised, signal);
}

} // namespace

std::vector<const char*> as_command_line(const std::vector<std::string>& words) {
    std::vector<const char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) pointers.push_back(word.c_str());
    pointers.push_back(nullptr);
    return pointers;
}

Tool::Tool(const std::vector<std::string>& command)
    : output_(::memfd_create("output", MFD_CLOEXEC)) {
    std::vector<std::string> settings{"LC_ALL=C", "NINJA_STATUS=[%f/%t] "};
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view setting = *entry;
        if (!setting.starts_with("LC_ALL=") && !setting.starts_with("NINJA_STATUS=") &&
            !setting.starts_with("CLICOLOR_FORCE=")) {
            settings.emplace_back(setting);
        }
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, output_, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output_, STDERR_FILENO);
    posix_spawnattr_t manner;
    posix_spawnattr_init(&manner);
    posix_spawnattr_setflags(&manner, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&process_, command[0].c_str(), &files, &manner,
                                   const_cast<char**>(as_command_line(command).data()),
                                   const_cast<char**>(as_command_line(settings).data()));
    posix_spawnattr_destroy(&manner);
    posix_spawn_file_actions_destroy(&files);
    if (error == 0) return;
    ::close(output_);
    throw Error("cannot start " + command[0] + ": " + std::generic_category().message(error));
}

Tool::~Tool() {
    if (!result()) ::kill(-process_, SIGTERM);
    result(true);
    ::close(output_);
}

std::optional<bool> Tool::result(bool wait) {
    while (!result_) {
        int status = 0;
        const pid_t ended = ::waitpid(process_, &status, wait ? 0 : WNOHANG);
        if (ended == 0) break;
        if (ended > 0 || errno != EINTR) result_ = ended > 0 && status == 0;
    }
    return result_;
}

std::string Tool::output() const {
    std::string text;
    std::array<char, 1 << 14> piece{};
    for (ssize_t size = 0;
         (size = ::pread(output_, piece.data(), piece.size(), std::ssize(text))) > 0;) {
        text.append(piece.data(), size);
    }
    return text;
}

std::string own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

bool claim_folder(const std::string& folder) {
    make_folder(folder);
    Descriptor claim{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (::flock(claim.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
    claim.release();
    return true;
}

void* common_memory(std::size_t bytes) {
    void* memory = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) throw Error("cannot reserve memory");
    return memory;
}

int supervise(const std::function<int()>& work, const std::function<bool()>& again) {
    constexpr std::array requests{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    constexpr std::array crashes{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGKILL};
    std::array<struct sigaction, NSIG> before{};
    struct sigaction passing{};
    passing.sa_sigaction = pass_on;
    passing.sa_flags = SA_SIGINFO | SA_RESTART;
    for (const int signal : requests) sigaction(signal, &passing, &before[signal]);
    const auto put_back = [&] {
        for (const int signal : requests) sigaction(signal, &before[signal], nullptr);
    };
    const Descriptor terminal{::open("/dev/tty", O_RDWR | O_CLOEXEC)};
    termios modes{};
    const bool has_modes = ::tcgetattr(terminal.get(), &modes) == 0;
    for (;;) {
        std::fflush(nullptr);
        supervised = ::fork();
        if (supervised < 0) throw Error("cannot start a process");
        if (supervised == 0) {
            put_back();
            ::prctl(PR_SET_PDEATHSIG, SIGTERM);
            const int status = work();
            std::fflush(nullptr);
            ::_exit(status); // code that crashed may have left global objects in any state
        }
        int status = 0;
        ::waitpid(supervised, &status, 0);
        supervised = 0;
        if (WIFEXITED(status)) return WEXITSTATUS(status);
        const int signal = WTERMSIG(status);
        // One that was killed, as for want of memory, had no time to give the terminal back.
        if (signal == SIGKILL && has_modes && ::tcgetpgrp(terminal.get()) == ::getpgrp()) {
            ::tcsetattr(terminal.get(), TCSANOW, &modes);
        }
        if (std::ranges::count(crashes, signal) > 0 && again()) continue;
        put_back();
        if (std::ranges::count(requests, signal) > 0) raise(signal);
        return 128 + signal;
    }
}

} // namespace tama
