#include "sim/input/script.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tama {
namespace {

std::string action_names(const Controls& controls) {
    std::vector<std::string_view> names;
    names.reserve(max_actions);
    for (int index = 0; index < max_actions; ++index) {
        names.push_back(controls.name(static_cast<Action>(index)));
    }
    std::erase(names, "");
    return fmt::to_string(fmt::join(names, ", "));
}

Vec2 script_pointer(std::span<const std::string_view> words, const Place& place) {
    if (words.size() == 2) {
        const auto x = parse_number<float>(words[0]);
        const auto y = parse_number<float>(words[1]);
        if (x && y && std::isfinite(*x) && std::isfinite(*y)) return {*x, *y};
    }
    throw Error(place, "'pointer' needs two numbers, as in '20 pointer 400 300'");
}

} // namespace

Script::Script(File file, const Controls& controls) {
    require_text(file);
    Place place{std::string{file.name}};
    for (const std::string_view whole_line : lines_of(file.bytes)) {
        ++place.line;
        const std::string_view line = whole_line.substr(0, whole_line.find('#'));
        if (line.find_first_not_of(" \t,;") == std::string_view::npos) continue;
        events_.push_back(parse_event(line, place, controls));
        events_.back().line = place.line;
    }
    std::ranges::sort(events_, {},
                      [](const Event& event) { return std::pair{event.tick, event.line}; });
}

Script::Event Script::parse_event(std::string_view line, const Place& place,
                                  const Controls& controls) {
    auto words = split(line, " \t,;");
    std::erase(words, "");
    const auto tick = parse_number<std::int64_t>(words[0]);
    if (!tick || *tick < 1) {
        throw Error(place, fmt::format("a line starts with the number of an update, from 1, not "
                                       "'{:.40}'; a comment starts with #",
                                       words[0]));
    }
    if (words.size() > 1 && same_word(words[1], "pointer")) {
        return {.tick = *tick, .pointer = script_pointer(std::span{words}.subspan(2), place)};
    }
    if (words.size() != 2 || !(words[1].starts_with('+') || words[1].starts_with('-'))) {
        throw Error(place, "expected one event: '+action', '-action' or 'pointer X Y'");
    }

    std::string_view name = words[1].substr(1);
    int player = 1;
    if (const std::size_t colon = name.find(':'); colon != std::string_view::npos) {
        player = parse_number<int>(name.substr(0, colon)).value_or(0);
        if (player < 1 || player > max_players) throw Error(place, "players are numbered 1 to 4");
        name.remove_prefix(colon + 1);
    }
    const auto action = controls.action_named(name);
    if (!action) {
        throw Error(place, fmt::format("unknown action '{:.40}'; this game has {}", name,
                                       action_names(controls)));
    }
    return {.tick = *tick, .player = player - 1, .action = *action, .held = words[1][0] == '+'};
}

const InputFrame& Script::next() {
    ++tick_;
    for (; played_ < events_.size() && events_[played_].tick <= tick_; ++played_) {
        const Event& event = events_[played_];
        if (event.pointer) {
            frame_.point_at(*event.pointer);
        } else {
            latch_.set(event.player, event.action, event.held);
        }
    }
    latch_.advance(frame_);
    return frame_;
}

} // namespace tama
