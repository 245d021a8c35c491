#include "display/terminal/line.hpp"

#include <tama/error.hpp>

#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace tama::terminal {

Line::Line() {
    // It is opened anew because the shell shares the standard descriptors' blocking mode. After
    // `su` its own name belongs to another user, and only /dev/tty leads to it.
    const bool controlling = tcgetpgrp(STDOUT_FILENO) >= 0;
    const char* name = controlling ? "/dev/tty" : ttyname(STDOUT_FILENO);
    if (name != nullptr) descriptor_ = open(name, O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor_ < 0) {
        throw Error(std::string{"cannot open the terminal: "} + std::strerror(errno));
    }
}

Line::~Line() { close(descriptor_); }

std::optional<Vec2i> Line::size() const {
    winsize size{};
    if (ioctl(descriptor_, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return {};
    return Vec2i{size.ws_col, size.ws_row};
}

std::optional<std::string_view> Line::read(std::span<char> buffer) const {
    const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
    if (size > 0) return std::string_view{buffer.data(), static_cast<std::size_t>(size)};
    if (size < 0 && (errno == EAGAIN || errno == EINTR)) return std::string_view{};
    return {};
}

std::string_view Line::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written <= 0) break;
        bytes.remove_prefix(written);
    }
    return bytes;
}

void Line::wait(std::chrono::milliseconds longest, bool to_write) const {
    pollfd wanted{descriptor_, static_cast<short>(POLLIN | (to_write ? POLLOUT : 0)), 0};
    ::poll(&wanted, 1, static_cast<int>(clamp(longest.count(), 0, 60'000)));
}

} // namespace tama::terminal
