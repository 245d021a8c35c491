#include "shell/session.hpp"

#include "platform/files.hpp"
#include "sim/testing/divergence.hpp"

#include <fmt/core.h>

#include <random>

namespace tama {
namespace {

std::optional<Script> load_script(const std::string& path, const Info& info) {
    if (path.empty()) return std::nullopt;
    return Script{{path, read_file(path)}, Controls{info.controls}};
}

} // namespace

// A new seed has 32 bits, which any JSON reader takes without rounding.
std::uint64_t choose_seed(const PlayOptions& options) {
    return options.seed ? *options.seed : std::random_device{}();
}

Session::Session(const GameType& type, PlayOptions options, OptionValues game_options)
    : options_(std::move(options)), start_{choose_seed(options_), std::move(game_options)},
      run_(type, start_), script_(load_script(options_.input, type.info)),
      outputs_(options_, type.info.field) {
    if (options_.display != DisplayChoice::none && !script_ && !options_.bot)
        rewinder_.emplace(run_);
    begin();
}

Session::Session(const GameType& type, PlayOptions options, const Replay& replay)
    : options_(std::move(options)), run_(replay.begin(type)), replay_(replay),
      desync_(replay.check(run_)), outputs_(options_, type.info.field),
      practice_(replay.practice()) {
    begin();
    if (recorder_ && practice_) recorder_->rewound(run_);
}

void Session::begin() {
    check_outputs_spare(run_.disk_paths(), options_);
    if (options_.check_determinism)
        check_same(Run{run_.type(), run_.portable_start()}, "a second start");
    if (!options_.record.empty()) record_to(options_.record);
    outputs_.observe(run_);
}

std::optional<std::int64_t> Session::length() const {
    if (!replay_) return options_.ticks;
    return std::min(replay_->ticks(), options_.ticks.value_or(INT64_MAX));
}

bool Session::ended() const {
    return (replay_ ? desync_.has_value() : run_.over()) || updates_ == length();
}

void Session::step(const InputFrame& live) {
    InputFrame input = live;
    if (script_) input = script_->next();
    if (options_.bot) input = run_.bot_input();
    if (replay_) input = replay_->input(run_.ticks() + 1);

    check_for_progress();

    if (input != run_.last_input()) last_new_input_ = updates_;

    std::optional<Run> copy;
    if (options_.check_determinism) copy.emplace(run_);
    recorder_ ? recorder_->step(run_, input) : run_.step(input);
    ++updates_;
    if (copy) {
        copy->step(input);
        check_same(*copy, "a copy");
    }
    if (replay_) desync_ = replay_->check(run_);
    if (rewinder_) rewinder_->stepped(run_);
    outputs_.observe(run_);
}

/// A game may wait for a key for ever, and with no display nobody would see that it does.
void Session::check_for_progress() const {
    constexpr std::int64_t hour = std::int64_t{3600} * ticks_per_second;
    if (options_.display != DisplayChoice::none || length()) return;
    if (updates_ - (script_ ? script_->last_tick() : last_new_input_) < hour) return;
    throw Error("the game is not over after an hour of play with no input; give --ticks N");
}

std::int64_t Session::rewind(std::int64_t ticks) {
    const std::int64_t gone_back = rewinder_ ? rewinder_->rewind(run_, ticks) : 0;
    if (gone_back == 0) return 0;
    practice_ = true;
    if (recorder_) recorder_->rewound(run_);
    return gone_back;
}

void Session::record_to(const std::string& path) {
    using enum Recorder::Checksums;
    if (!recorder_) recorder_.emplace(run_, options_.check_determinism ? every_tick : every_second);
    recorder_->write_to(path);
}

const Recorder::Finished& Session::recording() {
    if (recorder_) recording_ = recorder_->finish(run_);
    recorder_.reset();
    return recording_;
}

void Session::check_same(const Run& other, std::string_view what) const {
    if (const auto field = divergence(run_, other)) {
        throw Error(fmt::format("not deterministic: at tick {} the run and {} differ: {}",
                                run_.ticks(), what, *field));
    }
}

void Session::reload() {
    Run fresh{run_.type(), start_};
    fresh.reloaded(run_);
    std::swap(run_, fresh);
    if (rewinder_) rewinder_.emplace(run_);
    if (recorder_) recorder_->discard();
    recorder_.reset();
}

void Session::finish() {
    if (std::exchange(finished_, true)) return;
    // A run that went astray must not be saved as if it were the recorded one.
    if (desync_ && recorder_) recorder_->discard();
    const auto& failures = recording().failures;
    try {
        outputs_.finish(run_, practice_);
    } catch (const Error& error) {
        if (!desync_) throw;
        throw Error({replay_->name()}, fmt::format("{}; {}", desync_->message(), error.what()));
    }
    if (desync_) throw Error({replay_->name()}, desync_->message());
    if (const auto failed = failures.find(options_.record); failed != failures.end())
        throw Error(failed->second);
}

} // namespace tama
