// What the writer and the reader of replays agree on. docs/replays.md describes the format.
#pragma once

#include "platform/files.hpp"

#include <tama/error.hpp>
#include <tama/run.hpp>

#include <cstdint>
#include <string>

namespace tama::replay_format {

inline constexpr std::uint8_t version = 1;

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
};

inline std::uint32_t checksum(const Run& run) { return static_cast<std::uint32_t>(run.hash()); }

[[noreturn]] inline void damaged(std::string_view file, const std::string& cause) {
    throw Error({std::string{file}}, "the replay is damaged: " + cause);
}

} // namespace tama::replay_format
