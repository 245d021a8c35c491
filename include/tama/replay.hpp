#pragma once

#include <tama/run.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tama {

struct Recording;

/// Where a run left its replay: it was the same after `last_same` updates and differs after
/// `first_different`. Both are 0 if it differs from the start.
struct Desync {
    std::int64_t last_same = 0;
    std::int64_t first_different = 0;

    /// Such as "the run first differs from the recording between ticks 120 and 180".
    std::string message() const;

    friend bool operator==(const Desync&, const Desync&) = default;
};

/// A recorded run, read and checked for damage. Copies are cheap.
class Replay {
public:
    /// The most updates that a replay holds: 24 hours.
    static constexpr std::int64_t max_ticks = std::int64_t{24} * 60 * 60 * 60;

    /// Throws `Error` for what is not a replay, is damaged or has a newer format, and says which.
    explicit Replay(File file);

    /// Reads the file at `path`.
    static Replay open(const std::string& path);

    /// Whether these bytes start as a replay does.
    static bool recognises(std::string_view bytes);

    /// The path, for messages.
    const std::string& name() const;

    /// The `Info::name` of its game.
    const std::string& game() const;

    /// The one of `games` that has that name. Throws `Error` if none has.
    const GameType& game_among(std::span<const GameType* const> games) const;

    /// The seed, the options and the content.
    const Start& start() const;

    /// Its length in updates. What the player took back by rewinding is not part of it.
    std::int64_t ticks() const;

    /// Whether the player rewound.
    bool practice() const;

    /// Whether its end is missing, as when the game was killed. What is there plays.
    bool cut_short() const;

    /// If the game crashed in or after its last update, how: "SIGSEGV", or an exception's words.
    const std::optional<std::string>& crash() const;

    /// One line on its game and length, and whether it is practice, cut short or ends in a crash.
    std::string summary() const;

    /// The input of the update with this number, from 1 to `ticks()`.
    const InputFrame& input(std::int64_t tick) const;

    /// Whether it holds a checksum of the state after `tick` updates.
    bool has_checksum(std::int64_t tick) const;

    /// The run before its first update. Throws `Error` for another game or `rules_version`.
    Run begin(const GameType& type) const;

    /// Compares `run` with the checksum for its tick, if there is one.
    std::optional<Desync> check(const Run& run) const;

    /// Plays it with no display, up to its end or its first wrong checksum.
    std::optional<Desync> verify(const GameType& type) const;

private:
    std::shared_ptr<const Recording> recording_;
};

/// A program that watches or verifies a replay of any of these games, as `tama replay` does.
/// Returns the exit status. It is part of `tama::tama`.
int run_replay(std::span<const GameType* const> games, int argc, const char* const* argv);

} // namespace tama
