#include "shell/sessions.hpp"

#include "platform/rest.hpp"
#include "platform/threads.hpp"
#include "shell/outputs.hpp"
#include "sim/replay/recorder.hpp"

#include <random>

namespace tama {
namespace {

bool ends_in_a_crash(const std::string& recording) {
    try {
        return file_kind(recording) == FileKind::file && Replay::open(recording).crash();
    } catch (const Error&) {
        return false; // it was cut off before its first tick
    }
}

} // namespace

// A new seed has 32 bits, which any JSON reader takes without rounding.
std::uint64_t choose_seed(const PlayOptions& options) {
    return options.seed ? *options.seed : std::random_device{}();
}

Progress::Access progress_access(const PlayOptions& options, bool from_a_link) {
    if (options.unattended()) return Progress::Access::none;
    // A game's option may be one that resets or grants progress.
    return from_a_link && !options.game.empty() ? Progress::Access::read : Progress::Access::write;
}

PreparedRun::PreparedRun(const GameType& type, const PlayOptions& options,
                         OptionValues game_options, std::string saved)
    : start{choose_seed(options), std::move(game_options), {}, std::move(saved)}, run(type, start),
      source(chosen_source(options, type.info)) {}

PreparedRun::PreparedRun(const GameType& type, const Replay& replay)
    : run(replay.begin(type)), source(replay_source(replay)) {}

void Sessions::begin(PreparedRun prepared) {
    close();
    const bool again = current_ != nullptr;
    current_.reset();
    start_ = std::move(prepared.start);
    progress.begin(start_.saved);
    current_ = std::make_unique<Session>(
        std::move(prepared.run),
        prepared.source ? std::move(prepared.source) : live_source(people_), options_.ticks);
    last_ = nullptr;
    entry_.reset();
    // Also with no score, so that a crash leaves a file to send. A tool has no title, nor players.
    const GameType& type = current_->run().type();
    if ((type.has_score || type.info.title_screen) && !options_.unattended()) record_as_last();
    if (!options_.has_results() && !current_->source().replay()) return;
    in_the_rest([&] { add_outputs(*current_, again ? with_numbered_files(options_) : options_); });
}

void Sessions::record_as_last() {
    current_->add(Session::Role::extra, [this] {
        auto recorder = std::make_unique<Recorder>(current_->run());
        last_ = recorder.get();
        const std::string_view game = current_->run().type().info.name;
        try {
            const std::string path = folders_.last_replay(game);
            const std::string rescue =
                folders_.game(game) + "/unfinished" + std::string{replay_ending};
            // A page has offered the replay at the time.
            const bool crashed = !runs_in_a_page && ends_in_a_crash(path + ".part");
            recorder->write_to(path, rescue);
            // A game that was started by its icon had nowhere to say so at the time.
            if (crashed) notices_.add("The last run crashed. To report it, send " + rescue);
        } catch (const Error& error) {
            notices_.add(error.what()); // a high score can still have its replay
        }
        return recorder;
    });
}

void Sessions::conclude(Scores& scores, std::optional<std::string> mode, std::string initials) {
    current_->finish();
    scores_ = &scores;
    new_scores_.emplace(scores);
    saving_ = in_background([this, mode = std::move(mode), initials = std::move(initials),
                             score = current_->run().score()] {
        current_->save();
        if (mode) entry_ = new_scores_->add(*mode, score, initials, recording());
    });
}

bool Sessions::busy() {
    if (!saving_.valid()) return false;
    if (saving_.wait_for(std::chrono::seconds{}) != std::future_status::ready) return true;
    saving_.get();
    *scores_ = std::move(*new_scores_);
    return false;
}

void Sessions::wait() const {
    if (saving_.valid()) saving_.wait();
}

std::string_view Sessions::recording() const { return last_ ? last_->bytes() : std::string_view{}; }

void Sessions::close(std::optional<std::string_view> crash) {
    progress.save();
    wait();
    if (!current_ || busy()) return;
    crash ? current_->crashed(*crash) : current_->finish();
    current_->save();
    report();
}

void Sessions::report() {
    if (!current_ || busy()) return;
    notices_.add(current_->take_problems());
    failed_ = failed_ || current_->failed();
}

} // namespace tama
