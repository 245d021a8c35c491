#pragma once

#include "support/emulator.hpp"
#include "support/process.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <functional>
#include <optional>

namespace tama::test {

/// What terminals send for some keys.
namespace keys {
inline constexpr std::string_view up = "\x1b[A";
inline constexpr std::string_view down = "\x1b[B";
inline constexpr std::string_view right = "\x1b[C";
inline constexpr std::string_view left = "\x1b[D";
inline constexpr std::string_view enter = "\r";
inline constexpr std::string_view escape = "\x1b";
inline constexpr std::string_view control_c = "\x03";
inline constexpr std::string_view control_z = "\x1a";
} // namespace keys

struct TerminalSetup {
    Vec2i size{80, 24};
    Arguments environment{};  ///< as for `Process`, on top of xterm-256color in UTF-8
    bool answers = true;      ///< false for a terminal that ignores questions
    int bytes_per_second = 0; ///< of a slow link that queues any amount, as SSH does; 0 for none
};

/// A program on a real pseudo-terminal of its own, with libvterm at the other end.
///
///     PseudoTerminal terminal{{built_path("tama"), "tennis"}};
///     ASSERT_TRUE(terminal.shows("Tennis"));
///     terminal.type(keys::enter);
///
/// Its output is read only while a call here waits. Each wait gives up after a minute.
class PseudoTerminal {
public:
    explicit PseudoTerminal(const Arguments& command, const TerminalSetup& setup = {});
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;
    ~PseudoTerminal();

    void type(std::string_view bytes) const;
    void resize(Vec2i size);

    /// Each waits for something, and fails with the screen's text.
    testing::AssertionResult until(const std::function<bool()>& condition);
    testing::AssertionResult shows(std::string_view words);
    testing::AssertionResult stops_showing(std::string_view words);

    /// Waits for the program's end, and returns its status as `Outcome` has it; -1 if it goes on.
    int finish();

    const Emulator& screen() const { return screen_; }
    const Process& process() const { return *process_; }

    /// All that has reached the screen.
    const std::string& output() const { return output_; }

    /// The most bytes that have waited on the slow link at once.
    std::size_t longest_queue() const { return longest_queue_; }

    /// Whether the line's settings (echo and so on) are what they were before the program started.
    bool settings_restored() const { return settings() == first_settings_; }

    /// Whether the program has taken all that was typed.
    bool all_was_read() const;

    /// What was typed or answered, and is left for the shell.
    std::string unread_input() const;

private:
    std::string settings() const;
    bool read_some(int milliseconds);
    void deliver();

    Emulator screen_;
    TerminalSetup setup_;
    int outer_ = -1;
    int inner_ = -1;
    std::string first_settings_;
    std::string queue_;
    std::size_t longest_queue_ = 0;
    std::chrono::steady_clock::time_point delivered_ = std::chrono::steady_clock::now();
    std::string output_;
    std::optional<Process> process_;
};

} // namespace tama::test
