// What the writer and the reader of replays agree on. docs/replays.md describes the format.
#pragma once

#include "platform/files.hpp"

#include <tama/error.hpp>
#include <tama/run.hpp>

#include <cstdint>
#include <string>

namespace tama::replay_format {

inline constexpr std::uint8_t version = 2;

/// No stretch of play is longer than this without a checksum, so a made-up file is found out
/// within a second of play, however long it claims to be.
inline constexpr std::int64_t check_interval = 60;

inline constexpr std::size_t most_unpacked_bytes = 256 * mebibyte;
inline constexpr std::size_t most_header_bytes = 128 * mebibyte;
inline constexpr std::int64_t most_entries = 200'000; ///< options, and files of content

/// What a record does once its ticks are played. A code from 0 up presses or releases the action
/// `code % max_actions` of the player `code / max_actions`.
enum class Code : std::int8_t {
    check = -1,       ///< checksum
    pointer = -2,     ///< steps right, steps down
    stick = -3,       ///< player, x, y
    has_pointer = -4, ///< switches `InputFrame::has_pointer`
    rewind = -5,      ///< the tick to go back to
    nothing = -6,
    end = -7, ///< checksum
    // Since version 2:
    control = -8, ///< player, the control's number in `for_each_control`, by how much it moves
    wheel = -9,   ///< x, y
    typed = -10,  ///< bytes
    crash = -11,  ///< the cause, in bytes
};

inline constexpr int farthest_pointer = 1'000'000 * InputFrame::pointer_steps;
inline constexpr int control_count = 8;

/// Calls `visit(number, member, lowest, highest)` for each control that has no code of its own.
template <class Visit>
void for_each_control(Visit visit) {
    constexpr int range = InputFrame::stick_range;
    visit(0, [](auto& player) -> auto& { return player.right_stick_x; }, -range, range);
    visit(1, [](auto& player) -> auto& { return player.right_stick_y; }, -range, range);
    visit(2, [](auto& player) -> auto& { return player.left_trigger; }, 0, range);
    visit(3, [](auto& player) -> auto& { return player.right_trigger; }, 0, range);
    visit(4, [](auto& player) -> auto& { return player.present; }, 0, 1);
    visit(5, [](auto& player) -> auto& { return player.has_pointer; }, 0, 1);
    visit(
        6, [](auto& player) -> auto& { return player.pointer.x; }, -farthest_pointer,
        farthest_pointer);
    visit(
        7, [](auto& player) -> auto& { return player.pointer.y; }, -farthest_pointer,
        farthest_pointer);
}

[[noreturn]] inline void damaged(std::string_view file, const std::string& cause) {
    throw Error({std::string{file}}, "the replay is damaged: " + cause);
}

} // namespace tama::replay_format
