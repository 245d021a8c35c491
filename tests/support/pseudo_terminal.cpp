#include "support/pseudo_terminal.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <stdexcept>

namespace tama::test {
namespace {

constexpr std::string_view frame_end = "\x1b[?2026l";

} // namespace

PseudoTerminal::PseudoTerminal(const Arguments& command, const TerminalSetup& setup)
    : screen_(setup.size), setup_(setup), outer_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    if (outer_ < 0 || unlockpt(outer_) != 0) throw std::runtime_error("no pseudo-terminal");
    const std::string name = ptsname(outer_);
    inner_ = open(name.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    resize(setup.size);
    first_settings_ = settings();

    Arguments environment{"TERM=xterm-256color",
                          "LC_ALL=C.UTF-8",
                          "COLORTERM",
                          "NO_COLOR",
                          "STY",
                          "TMUX",
                          "LINES",
                          "COLUMNS"};
    environment.insert(environment.end(), setup.environment.begin(), setup.environment.end());
    process_.emplace(command, environment, name);
}

PseudoTerminal::~PseudoTerminal() {
    process_.reset();
    close(inner_);
    close(outer_);
}

void PseudoTerminal::type(std::string_view bytes) const {
    if (write(outer_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
        throw std::runtime_error("cannot type on the pseudo-terminal");
    }
}

void PseudoTerminal::resize(Vec2i size) {
    screen_.resize(size);
    const winsize window{static_cast<unsigned short>(size.y), static_cast<unsigned short>(size.x)};
    ioctl(outer_, TIOCSWINSZ, &window);
}

bool PseudoTerminal::read_some(int milliseconds) {
    pollfd wanted{outer_, POLLIN, 0};
    std::array<char, 4096> buffer{};
    const ssize_t size =
        poll(&wanted, 1, milliseconds) > 0 ? read(outer_, buffer.data(), buffer.size()) : 0;
    if (size > 0) queue_.append(buffer.data(), size);
    longest_queue_ = max(longest_queue_, queue_.size());
    deliver();
    return size > 0 || !queue_.empty();
}

void PseudoTerminal::deliver() {
    std::size_t size = queue_.size();
    if (setup_.bytes_per_second > 0) {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> passed = now - delivered_;
        const auto allowed = static_cast<std::size_t>(passed.count() * setup_.bytes_per_second);
        if (allowed > 0) delivered_ = now;
        size = min(size, allowed);
    }
    // It stops at the last frame's end, if there is one, so that the screen can be looked at.
    if (const std::size_t end = queue_.substr(0, size).rfind(frame_end); end != std::string::npos) {
        size = end + frame_end.size();
    }
    const std::string bytes = queue_.substr(0, size);
    queue_.erase(0, size);
    output_ += bytes;
    const std::string answers = screen_.feed(bytes);
    if (setup_.answers) type(answers);
}

testing::AssertionResult PseudoTerminal::until(const std::function<bool()>& condition) {
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    // A frame is looked at when it is whole, as a terminal with synchronised output shows it.
    const auto inside_frame = [this] {
        const std::size_t mark = output_.rfind("\x1b[?2026");
        return mark != std::string::npos && output_.compare(mark, frame_end.size(), frame_end) != 0;
    };
    while (inside_frame() || !condition()) {
        if (std::chrono::steady_clock::now() > give_up) {
            return testing::AssertionFailure() << "the screen shows\n" << screen_.text();
        }
        read_some(queue_.empty() || setup_.bytes_per_second > 0 ? 10 : 0);
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult PseudoTerminal::shows(std::string_view words) {
    return until([&] { return screen_.find(words).has_value(); });
}

testing::AssertionResult PseudoTerminal::stops_showing(std::string_view words) {
    return until([&] { return !screen_.find(words); });
}

int PseudoTerminal::finish() {
    const bool ended = until([this] {
        siginfo_t end{};
        waitid(P_PID, process_->pid(), &end, WEXITED | WNOHANG | WNOWAIT);
        return end.si_pid != 0;
    });
    if (!ended) return -1;
    while (read_some(0)) {}
    return process_->wait().status;
}

std::string PseudoTerminal::settings() const {
    termios line{};
    tcgetattr(inner_, &line);
    return fmt::format("{} {} {} {} {}", line.c_iflag, line.c_oflag, line.c_cflag, line.c_lflag,
                       fmt::join(line.c_cc, " "));
}

bool PseudoTerminal::all_was_read() const {
    pollfd wanted{inner_, POLLIN, 0};
    return poll(&wanted, 1, 0) ==
           0; // unlike FIONREAD, this waits for bytes that are still in the kernel's queue
}

std::string PseudoTerminal::unread_input() const {
    type("\n"); // the line hands over nothing less than a whole line
    pollfd wanted{inner_, POLLIN, 0};
    poll(&wanted, 1, 60'000);
    std::array<char, 4096> buffer{};
    const ssize_t size = read(inner_, buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(max(size - 1, 0))};
}

} // namespace tama::test
