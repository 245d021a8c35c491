#pragma once

#include <tama/game.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tama {

/// All that decides a run besides its input.
struct Start {
    std::uint64_t seed = 1;
    OptionValues options{}; ///< as on the command line: `{{"level", "my/level.txt"}}`

    /// If set, the only content that the run can read, as when it is replayed.
    std::optional<std::vector<ContentFile>> content{};

    /// The progress that the run begins with, as JSON: `{"coins": 5}`. A replay carries it.
    std::string saved{};
};

/// One play of a game, with no display. A copy is a snapshot, which goes on exactly as the
/// original; assigning one reuses memory.
class Run {
public:
    /// Throws `Error` for a bad option or file.
    explicit Run(const GameType& type, const Start& start = {});

    /// One update.
    void step(const InputFrame& input = {});

    /// What the game's bot would do in the next update; nothing if it has no bot.
    InputFrame bot_input() const;

    void draw(Canvas& canvas) const;
    void draw(Canvas&& canvas) const { draw(canvas); }

    /// Updates so far.
    std::int64_t ticks() const { return ticks_; }
    std::int64_t score() const { return game_->score(); }
    bool over() const { return game_->over(); }
    std::string outcome() const { return game_->outcome(); } ///< empty if the game does not say
    Music music() const { return game_->music(); }
    Loops loops() const;
    void inspect(Inspector& out) const { game_->inspect(out); }

    /// The sound effects of the last update.
    std::span<const Cue> cues() const { return cues_.list(); }

    /// What the last update asked of the players' devices.
    const Requests& requests() const { return requests_; }

    /// What the last update saw.
    const InputFrame& last_input() const { return input_; }

    /// The checksum of the generator, the score and all that `inspect` names.
    std::uint64_t hash() const { return hash(false); }

    /// What `inspect` names, as a JSON object.
    std::string state_json() const;

    /// The first field in which two runs differ, with both values; nothing if they are the same.
    std::optional<std::string> difference(const Run& other) const;

    /// The game itself. Throws `std::bad_cast` if it is of another type.
    template <class Game>
    const Game& game() const {
        return dynamic_cast<const detail::GameAdapter<Game>&>(*game_).game;
    }

    /// For tests that arrange a situation. A run changed this way no longer replays.
    template <class Game>
    Game& game() {
        return dynamic_cast<detail::GameAdapter<Game>&>(*game_).game;
    }

    const GameType& type() const;
    std::uint64_t seed() const;

    /// Every option's value, with no path of this machine in it.
    const OptionValues& options() const;

    /// A `Start` that gives this run on any machine: seed, options and the content that it read.
    Start portable_start() const;

    /// One message for each file that the game went on without.
    const std::vector<std::string>& warnings() const;

    /// The paths of the content files and folders that came from the disk.
    std::vector<std::string> disk_paths() const;

    /// Tells a new run that it replaces `before` because a content file was saved. Its saved
    /// progress carries over.
    void reloaded(const Run& before);

private:
    friend class OwnTitle;
    friend class RecordedState;
    friend class Progress;
    friend class Replay;

    std::uint64_t hash(bool as_format_1) const;
    void inspect_all(Inspector& out) const;

    std::shared_ptr<const Resources> resources_; // first, so that it outlives the game
    Random random_;
    detail::Boxed<detail::AnyGame> game_;
    InputFrame input_;
    Cues cues_;
    Requests requests_;
    std::int64_t ticks_ = 0;
};

} // namespace tama
