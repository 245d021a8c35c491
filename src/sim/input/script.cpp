#include "sim/input/script.hpp"

#include "base/sorting.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>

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

constexpr std::string_view script_gaps = " \t,;";

struct ScriptWord {
    std::string_view word;
    std::string_view example;
    float low = -1e30F;
    float high = 1e30F;
};

constexpr std::array<ScriptWord, 8> script_words{{
    {"pointer", "400 300"},
    {"wheel", "0 -1"},
    {"stick", "0.5 -1", -1, 1},
    {"aim", "3 -4"},
    {"triggers", "0 1", 0, 1},
    {"type"},
    {"join"},
    {"leave"},
}};

Vec2 script_numbers(std::span<const std::string_view> words, const ScriptWord& kind,
                    const Place& place) {
    const auto fits = [&](auto number) { return number >= kind.low && number <= kind.high; };
    if (words.size() == 2) {
        const auto x = parse_number<float>(words[0]);
        const auto y = parse_number<float>(words[1]);
        if (fits(x) && fits(y)) return {*x, *y};
    }
    throw Error(place, fmt::format("'{0}' needs two numbers{1}, as in '20 {0} {2}'", kind.word,
                                   kind.high > 1 ? "" : fmt::format(" from {} to 1", kind.low),
                                   kind.example));
}

/// The text between double quotes, which is all of `rest` but for a comment.
std::string script_text(std::string_view rest, const Place& place) {
    const auto skip_gaps = [&] {
        rest.remove_prefix(std::min(rest.find_first_not_of(script_gaps), rest.size()));
    };
    constexpr std::string_view form = R"('type' needs one text in quotes, as in '20 type "Ada\n"')";
    skip_gaps();
    if (!rest.starts_with('"')) throw Error(place, form);
    std::string text;
    for (rest.remove_prefix(1); !rest.empty() && !rest.starts_with('"');) {
        const Character next = take_character(rest);
        if (!next.valid) throw Error(place, "this text is not UTF-8; save the file as UTF-8");
        if (next.code != '\\') {
            text += next.bytes;
            continue;
        }
        const std::size_t escape = std::string_view{"nb\"\\"}.find(rest.empty() ? ' ' : rest[0]);
        if (escape == std::string_view::npos)
            throw Error(place, R"(write \n for Enter, \b for Backspace, \" and \\)");
        text += "\n\b\"\\"[escape];
        rest.remove_prefix(1);
    }
    if (rest.empty()) throw Error(place, form);
    rest.remove_prefix(1);
    skip_gaps();
    if (!rest.empty() && !rest.starts_with('#')) throw Error(place, form);
    return text;
}

} // namespace

Script::Script(File file, const Controls& controls, const InputFrame& before)
    : pointer_player_(controls.pointer_player()), frame_(before.at_rest()) {
    require_text(file);
    Place place{std::string{file.name}};
    for (const std::string_view line : lines_of(file.bytes)) {
        ++place.line;
        const std::size_t start = line.find_first_not_of(script_gaps);
        if (start == std::string_view::npos || line[start] == '#') continue;
        events_.push_back(parse_event(line, place, controls));
        events_.back().line = place.line;
    }
    heap_sort(events_, {}, [](const Event& event) { return std::pair{event.tick, event.line}; });
}

Script::Event Script::parse_event(std::string_view line, const Place& place,
                                  const Controls& controls) {
    auto words = split(line.substr(0, line.find('#')), script_gaps);
    std::erase(words, "");
    const auto tick = parse_number<std::int64_t>(words[0]);
    if (!tick || *tick < 1) {
        throw Error(place, fmt::format("a line starts with the number of an update, from 1, not "
                                       "'{:.40}'; a comment starts with #",
                                       words[0]));
    }
    Event event{.tick = *tick};
    std::string_view name = words.size() > 1 ? words[1] : "";
    event.held = name.starts_with('+');
    const bool is_action = event.held || name.starts_with('-');
    if (is_action) name.remove_prefix(1);
    const std::size_t colon = name.find(':');
    if (colon != std::string_view::npos) {
        const int player = parse_number<int>(name.substr(0, colon)).value_or(0);
        if (player < 1 || player > max_players) throw Error(place, "players are numbered 1 to 4");
        event.player = player - 1;
        name.remove_prefix(colon + 1);
    }

    const auto known = std::ranges::find_if(
        script_words, [&](const ScriptWord& kind) { return same_word(kind.word, name); });
    if (!is_action) event.kind = static_cast<Kind>(known - script_words.begin());
    if ((!is_action && known == script_words.end()) ||
        (event.kind >= Kind::join && words.size() != 2)) {
        throw Error(place, "expected one event: '+action', '-action', pointer, wheel, stick, aim, "
                           "triggers, type, join or leave");
    }
    if (event.player > 0 && (event.kind <= Kind::wheel || event.kind == Kind::type))
        throw Error(place,
                    fmt::format("all players share '{}'; leave out the player", known->word));
    if (event.player == 0 && event.kind == Kind::leave)
        throw Error(place, "the first player is always there; write '2:leave' for the second");

    if (event.kind < Kind::type) {
        event.numbers = script_numbers(std::span{words}.subspan(2), *known, place);
    } else if (event.kind == Kind::type) {
        event.text = script_text(line.substr(name.data() + name.size() - line.data()), place);
    } else if (is_action) {
        const auto action = controls.action_named(name);
        if (!action) {
            throw Error(place, fmt::format("unknown action '{:.40}'; this game has {}", name,
                                           action_names(controls)));
        }
        event.action = *action;
    }
    return event;
}

void Script::play(const Event& event) {
    const int player = event.player;
    if (event.kind != Kind::action || event.held) frame_.players[player].present = player > 0;
    switch (event.kind) {
    case Kind::pointer:
        frame_.point_at(event.numbers);
        frame_.players[pointer_player_].has_pointer = true;
        break;
    case Kind::wheel: frame_.turn_wheel(event.numbers); break;
    case Kind::stick: frame_.tilt(player, event.numbers); break;
    case Kind::aim: frame_.tilt_right(player, event.numbers.with_length(1)); break;
    case Kind::triggers: frame_.pull(player, event.numbers.x, event.numbers.y); break;
    case Kind::type: typed_ += event.text; break;
    case Kind::join: break;
    case Kind::leave:
        frame_.players[player] = {};
        for (int action = 0; action < max_actions; ++action)
            latch_.set(player, static_cast<Action>(action), false);
        break;
    case Kind::action: latch_.set(player, event.action, event.held); break;
    }
}

const InputFrame& Script::next() {
    ++tick_;
    frame_.wheel = {};
    frame_.typed = {};
    for (; played_ < events_.size() && events_[played_].tick <= tick_; ++played_)
        play(events_[played_]);
    typed_seen_ = typed_.size() - frame_.type(std::string_view{typed_}.substr(typed_seen_)).size();
    latch_.advance(frame_);
    for (InputFrame::Player& player : frame_.players) player.held |= player.pushed();
    return frame_;
}

} // namespace tama
