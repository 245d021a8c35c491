#pragma once

#include <tama/math.hpp>

#include <chrono>
#include <optional>
#include <span>
#include <string_view>

namespace tama::terminal {

/// The terminal on standard output, read and written without ever blocking.
class Line {
public:
    /// Throws `Error` if it cannot be opened.
    Line();
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;
    ~Line();

    int descriptor() const { return descriptor_; }

    /// Columns and rows; nothing if the line does not know.
    std::optional<Vec2i> size() const;

    /// What has arrived, in `buffer`; nothing if the terminal is gone.
    std::optional<std::string_view> read(std::span<char> buffer) const;

    /// Writes what the line takes now, and returns the rest.
    std::string_view write(std::string_view bytes) const;

    /// Sleeps until there is input, a signal comes or, if `to_write`, the line takes more.
    void wait(std::chrono::milliseconds longest, bool to_write) const;

private:
    int descriptor_ = -1;
};

} // namespace tama::terminal
