#include "app/session.hpp"

#include "files/read.hpp"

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

Session::Session(const GameType& type, const PlayOptions& options, OptionValues game_options)
    : options_(options), start_{choose_seed(options), std::move(game_options)}, run_(type, start_),
      script_(load_script(options.input, type.info)), outputs_(options) {
    if (options_.check_determinism) check_same(Run{type, run_.portable_start()}, "a second start");
    outputs_.observe(run_);
}

bool Session::ended() const {
    return run_.over() || (options_.ticks && updates_ >= *options_.ticks);
}

void Session::step(const InputFrame& live) {
    InputFrame input = live;
    if (script_) input = script_->next();
    if (options_.bot) input = run_.bot_input();

    std::optional<Run> copy;
    if (options_.check_determinism) copy.emplace(run_);
    run_.step(input);
    ++updates_;
    if (copy) {
        copy->step(input);
        check_same(*copy, "a copy");
    }
    outputs_.observe(run_);
}

void Session::check_same(const Run& other, std::string_view what) const {
    if (const auto field = run_.difference(other)) {
        throw Error(fmt::format("not deterministic: at tick {} the run and {} differ: {}",
                                run_.ticks(), what, *field));
    }
}

void Session::reload() {
    Run fresh{run_.type(), start_};
    fresh.reloaded(run_);
    std::swap(run_, fresh);
}

void Session::finish() {
    if (std::exchange(finished_, true)) return;
    outputs_.finish(run_);
}

} // namespace tama
