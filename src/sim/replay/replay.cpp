#include "sim/replay/envelope.hpp"
#include "sim/replay/format.hpp"
#include "sim/replay/play_time.hpp"
#include "sim/replay/recording.hpp"

#include <tama/replay.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace tama {

std::string Desync::message() const {
    if (first_different == 0)
        return "the run differs from the recording at tick 0, before any input";
    return fmt::format("the run first differs from the recording between ticks {} and {}",
                       last_same, first_different);
}

Replay::Replay(File file) : recording_(std::make_shared<const Recording>(read_recording(file))) {}

Replay Replay::open(const std::string& path) {
    return Replay{File{path, read_file(path, replay_format::most_unpacked_bytes)}};
}

bool Replay::recognises(std::string_view bytes) {
    // The rest of the signature is lost when line ends are converted.
    return bytes.starts_with(replay_signature.substr(0, 5));
}

const std::string& Replay::name() const { return recording_->name; }
const std::string& Replay::game() const { return recording_->game; }
const Start& Replay::start() const { return recording_->start; }
std::int64_t Replay::ticks() const { return recording_->input.ticks(); }
bool Replay::practice() const { return recording_->practice; }
bool Replay::cut_short() const { return recording_->cut_short; }
const std::optional<std::string>& Replay::crash() const { return recording_->crash; }

const GameType& Replay::game_among(std::span<const GameType* const> games) const {
    for (const GameType* type : games) {
        if (type->info.name == game()) return *type;
    }
    throw Error({name()}, fmt::format("this is a replay of another game, '{:.60}'; give it to that "
                                      "game's own program with --replay",
                                      game()));
}

std::string Replay::summary() const {
    return fmt::format("{:.60}, {} ticks ({}){}{}{}", printable(game()), ticks(),
                       play_time(ticks()).view(),
                       practice() ? ", practice (the player rewound)" : "",
                       cut_short() ? ", cut short: its end is missing" : "",
                       crash() ? ", recorded up to a crash: " + *crash() : "");
}

const InputFrame& Replay::input(std::int64_t tick) const {
    if (tick < 1 || tick > ticks()) {
        throw Error({name()}, fmt::format("there is no tick {} among its {}", tick, ticks()));
    }
    return recording_->input.at(tick);
}

bool Replay::has_checksum(std::int64_t tick) const {
    return std::ranges::binary_search(recording_->checks, tick, {}, &Recording::Check::tick);
}

Run Replay::begin(const GameType& type) const {
    // A game with no name of its own is recorded under its program's, which a test does not know.
    if (!type.info.name.empty() && type.info.name != game()) {
        throw Error({name()}, fmt::format("this is a replay of another game: '{:.60}', not '{}'",
                                          game(), type.info.name));
    }
    if (type.info.rules_version != recording_->rules_version) {
        throw Error({name()}, fmt::format("the replay was recorded with version {} of the game's "
                                          "rules, and this is version {}",
                                          recording_->rules_version, type.info.rules_version));
    }
    try {
        return Run{type, start()};
    } catch (const Error& error) {
        throw Error({name()}, fmt::format("the replay does not start: {}", error.what()));
    }
}

std::optional<Desync> Replay::check(const Run& run) const {
    const auto& checks = recording_->checks;
    const auto found = std::ranges::lower_bound(checks, run.ticks(), {}, &Recording::Check::tick);
    if (found == checks.end() || found->tick != run.ticks() ||
        found->checksum == static_cast<std::uint32_t>(run.hash(recording_->format == 1))) {
        return std::nullopt;
    }
    return Desync{found == checks.begin() ? 0 : std::prev(found)->tick, found->tick};
}

std::optional<Desync> Replay::verify(const GameType& type) const {
    Run run = begin(type);
    std::size_t place = 0;
    const auto play_to = [&](std::int64_t tick) {
        while (run.ticks() < tick) run.step(recording_->input.at(run.ticks() + 1, place));
    };
    for (const Recording::Check& due : recording_->checks) {
        play_to(due.tick);
        if (const auto desync = check(run)) return desync;
    }
    play_to(ticks());
    return std::nullopt;
}

} // namespace tama
