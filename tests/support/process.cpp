#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <chrono>
#include <csignal>
#include <map>
#include <stdexcept>
#include <thread>

namespace tama::test {
namespace {

Arguments merged_environment(const Arguments& changes) {
    std::map<std::string, std::string> entries;
    const auto apply = [&](const std::string& entry) {
        const std::string name = entry.substr(0, entry.find('='));
        if (name == entry) entries.erase(name);
        if (name != entry) entries[name] = entry;
    };
    for (char** entry = environ; *entry; ++entry) apply(*entry);
    for (const std::string& change : changes) apply(change);
    Arguments merged;
    for (const auto& [name, entry] : entries) merged.push_back(entry);
    return merged;
}

std::vector<char*> c_strings(Arguments& strings) {
    std::vector<char*> pointers;
    for (std::string& text : strings) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace

Process::Process(const Arguments& command, const Arguments& environment,
                 const std::string& terminal) {
    Arguments changes{"DISPLAY",
                      "WAYLAND_DISPLAY",
                      "PULSE_SERVER=unix:" + folder_.path("no-server"),
                      "ALSA_CONFIG_PATH=/dev/null",
                      "XDG_CONFIG_HOME=" + folder_.path("config"),
                      "XDG_DATA_HOME=" + folder_.path("data"),
                      "XDG_STATE_HOME=" + folder_.path("state")};
    changes.insert(changes.end(), environment.begin(), environment.end());
    Arguments variables = merged_environment(changes);
    Arguments words = command;
    const auto argv = c_strings(words);
    const auto envp = c_strings(variables);
    const std::string out_path = folder_.write("out", "");
    const std::string err_path = folder_.write("err", "");

    pid_ = fork();
    if (pid_ < 0) throw std::runtime_error("cannot start " + command[0]);
    if (pid_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM); // a test that crashes leaves nothing running
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(open(out_path.c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    dup2(open(err_path.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    if (!terminal.empty()) {
        login_tty(open(terminal.c_str(), O_RDWR | O_NOCTTY));
        // As from a player's shell, whatever the tests were started with.
        for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    }
    execvpe(argv[0], argv.data(), envp.data());
    _exit(127);
}

Process::~Process() {
    signal(SIGKILL);
    if (pid_ > 0) waitpid(pid_, nullptr, 0);
}

void Process::signal(int number) const {
    if (pid_ > 0) kill(pid_, number);
}

Outcome Process::wait() {
    int status = 0;
    if (pid_ <= 0 || waitpid(pid_, &status, 0) != pid_) throw std::logic_error("no such process");
    pid_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

Outcome run_program(const Arguments& command, const Arguments& environment) {
    return Process{command, environment}.wait();
}

Outcome run_tama(Arguments arguments, const Arguments& environment) {
    arguments.insert(arguments.begin(), built_path("tama"));
    return run_program(arguments, environment);
}

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto give_up = std::chrono::steady_clock::now() + 1min;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > give_up) return false;
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

} // namespace tama::test
