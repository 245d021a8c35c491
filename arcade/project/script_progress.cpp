#include "script_progress.hpp"

#include <tama/error.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace arcade {
namespace {

class ScriptProgress {
public:
    void take(const std::string& line) {
        constexpr std::string_view step = "-- tama: ";
        constexpr std::string_view done = "-- done: ";
        if (line.starts_with(step)) {
            wipe_bar();
            std::fputs(line.c_str() + 3, stderr);
            since_step_.clear();
        } else if (line.starts_with(done)) {
            wipe_bar();
            std::fputs(line.c_str() + done.size(), stdout);
        } else if (!line.starts_with("-- ") && !show_count(line)) {
            since_step_ += line;
        }
    }

    /// What the last step printed, up to the script's own message if there is one. That is shown
    /// without CMake's account of which lines gave up.
    void show_failure() const {
        wipe_bar();
        const std::size_t message = since_step_.find("\n   tama: ");
        std::string shown = since_step_;
        if (message != std::string::npos) {
            const std::size_t start = since_step_.find("tama: ", message);
            const std::size_t end =
                std::min(since_step_.find("\n\n", start), since_step_.find("\nCall Stack", start));
            shown = since_step_.substr(0, since_step_.rfind("CMake Error", message)) +
                    since_step_.substr(start, end - start) + '\n';
        }
        std::fputs(shown.c_str(), stderr);
    }

private:
    /// Takes a line of Ninja's, such as "[3/20] Building".
    bool show_count(const std::string& line) {
        if (!line.starts_with('[')) return false;
        char* end = nullptr;
        const long finished = std::strtol(line.c_str() + 1, &end, 10);
        const long total = *end == '/' ? std::strtol(end + 1, &end, 10) : 0;
        if (*end != ']' || finished < 0 || total < 1 || finished > total) return false;
        if (on_terminal_) {
            constexpr int width = 30;
            const std::string bar(static_cast<std::size_t>(finished * width / total), '#');
            std::fprintf(stderr, "\r\x1b[K[%-*s] %ld of %ld", width, bar.c_str(), finished, total);
        }
        return true;
    }

    void wipe_bar() const {
        if (on_terminal_) std::fputs("\r\x1b[K", stderr);
    }

    bool on_terminal_ = ::isatty(STDERR_FILENO) != 0;
    std::string since_step_;
};

} // namespace

bool run_script(const std::filesystem::path& script) {
    // Through the environment, the path stays text to the shell.
    ::setenv("TAMA_SCRIPT", script.c_str(), 1);
    std::FILE* output = ::popen(R"(exec cmake -P "$TAMA_SCRIPT" 2>&1 </dev/null)", "r");
    if (output == nullptr) throw tama::Error("cannot start CMake");
    ScriptProgress progress;
    std::string line;
    for (int letter = 0; (letter = std::fgetc(output)) != EOF;) {
        line += static_cast<char>(letter);
        if (letter == '\n') progress.take(std::exchange(line, {}));
    }
    const int status = ::pclose(output);
    constexpr int no_such_command = 127;
    if (WIFEXITED(status) && WEXITSTATUS(status) == no_such_command) {
        throw tama::Error("shipping needs CMake. On Debian: sudo apt install cmake ninja-build");
    }
    if (WIFSIGNALED(status)) progress.take("CMake was stopped by a signal\n");
    if (status != 0) progress.show_failure();
    return status == 0;
}

} // namespace arcade
