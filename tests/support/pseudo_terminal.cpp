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

PseudoTerminal::PseudoTerminal(const Arguments& command, const TerminalSetup& setup)
    : screen_(setup.size), answers_(setup.answers),
      outer_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    if (outer_ < 0 || unlockpt(outer_) != 0) throw std::runtime_error("no pseudo-terminal");
    const std::string name = ptsname(outer_);
    inner_ = open(name.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    resize(setup.size);
    first_settings_ = settings();

    Arguments environment{
        "TERM=xterm-256color", "LC_ALL=C.UTF-8", "COLORTERM", "NO_COLOR", "LINES", "COLUMNS"};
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
    if (poll(&wanted, 1, milliseconds) <= 0) return false;
    std::array<char, 4096> buffer{};
    const ssize_t size = read(outer_, buffer.data(), buffer.size());
    if (size <= 0) return false;
    const std::string_view bytes{buffer.data(), static_cast<std::size_t>(size)};
    output_ += bytes;
    const std::string answers = screen_.feed(bytes);
    if (answers_) type(answers);
    return true;
}

testing::AssertionResult PseudoTerminal::until(const std::function<bool()>& condition) {
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    // A frame is looked at when it is whole, as a terminal with synchronised output shows it.
    const auto inside_frame = [this] {
        const std::size_t mark = output_.rfind("\x1b[?2026");
        return mark != std::string::npos && output_[mark + 7] != 'l';
    };
    while (inside_frame() || !condition()) {
        if (std::chrono::steady_clock::now() > give_up) {
            return testing::AssertionFailure() << "the screen shows\n" << screen_.text();
        }
        read_some(10);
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

std::string PseudoTerminal::unread_input() const {
    type("\n"); // the line hands over nothing less than a whole line
    pollfd wanted{inner_, POLLIN, 0};
    poll(&wanted, 1, 60'000);
    std::array<char, 4096> buffer{};
    const ssize_t size = read(inner_, buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(max(size - 1, 0))};
}

} // namespace tama::test
