#pragma once

#include "platform/threads.hpp"
#include "shell/notices.hpp"
#include "shell/player_files/progress.hpp"
#include "shell/player_files/scores.hpp"
#include "shell/session.hpp"

namespace tama {

class Recorder;

/// The seed that was asked for, or a new one.
std::uint64_t choose_seed(const PlayOptions& options);

/// What runs with these options may do with saved progress.
Progress::Access progress_access(const PlayOptions& options, bool from_a_link);

/// A run that is ready to be played. Making one is all that can keep a session from starting.
struct PreparedRun {
    /// Each throws `Error` for a bad option or file.
    PreparedRun(const GameType& type, const PlayOptions& options, OptionValues game_options,
                std::string saved = {});
    PreparedRun(const GameType& type, const Replay& replay);

    Start start; ///< as it was given, with the paths of this machine
    Run run;
    std::unique_ptr<InputSource> source; ///< null if people are to play
};

/// The sessions of a program with a display, one after another, and what is kept of each.
class Sessions {
public:
    Sessions(const PlayOptions& options, const PlayerFolders& folders, LiveInput& people,
             Notices& notices)
        : options_(options), folders_(folders), people_(people), notices_(notices) {}

    /// Closes any session, and begins another.
    void begin(PreparedRun prepared);

    /// The latest. While `busy`, only its run may be looked at.
    Session& current() const { return *current_; }
    const Start& start() const { return start_; }

    /// Finishes the session and saves it on another thread, so that no frame is dropped. With a
    /// `mode`, its score goes into that table.
    void conclude(Scores& scores, std::optional<std::string> mode, std::string initials);

    /// Whether that is still going on. Once it is not, `scores` has the new entry.
    bool busy();
    void wait() const;

    /// Of the run that was concluded: the id of its place in the table, and its replay's bytes.
    const std::optional<std::string>& entry() const { return entry_; }
    std::string_view recording() const;

    /// Finishes and saves any session now; or with a `crash`, saves what can be.
    void close(std::optional<std::string_view> crash = {});

    /// Passes on the session's messages.
    void report();

    /// Whether a check or an output of any session has failed.
    bool failed() const { return failed_; }

    Progress progress;

private:
    void record_as_last();

    const PlayOptions& options_;
    const PlayerFolders& folders_;
    LiveInput& people_;
    Notices& notices_;

    std::unique_ptr<Session> current_;
    Start start_;
    const Recorder* last_ = nullptr; ///< one of the session's observers
    bool failed_ = false;

    Scores* scores_ = nullptr;
    std::optional<Scores> new_scores_; ///< the other thread's copy, while screens show the old
    std::optional<std::string> entry_;
    BackgroundWork saving_; // last, so that it ends before what it uses
};

} // namespace tama
