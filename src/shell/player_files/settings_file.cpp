#include "shell/player_files/settings_file.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "content/font/composition.hpp"
#include "platform/rest.hpp"
#include "shell/player_files/toml_text.hpp"
#include "sim/input/key_names.hpp"

#include <tama/input.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace tama {
namespace {

constexpr int settings_version = 1;

/// Calls `visit(name, member, most, comment)`, with the highest number or the most characters.
template <class Visit>
void each_setting(Visit visit) {
    visit("full_screen", &Preferences::full_screen, 1, "true or false; F11 switches it too");
    visit("screen_shake", &Preferences::screen_shake, 1, "false keeps the picture still");
    visit("flashes", &Preferences::flashes, 1, "false asks games to reduce them");
    visit("sound_volume", &Preferences::sound_volume, 100, "effects, 0 to 100");
    visit("music_volume", &Preferences::music_volume, 100, "0 to 100");
    visit("mute", &Preferences::mute, 1, "true silences both");
    visit("dead_zone", &Preferences::dead_zone, 90,
          "per cent of a stick's reach to ignore, 0 to 90");
    visit("rumble", &Preferences::rumble, 1, "false keeps pads still");
    visit("initials", &Preferences::initials, 3, "offered for your next high score");
}

std::string literal_of(bool flag) { return flag ? "true" : "false"; }
std::string literal_of(int number) { return std::to_string(number); }
std::string literal_of(const std::string& text) { return toml_string(printable(text)); }

std::string literal_of(const std::vector<Key>& keys) {
    std::string list;
    for (const Key key : keys) list += (list.empty() ? "" : ", ") + toml_string(key_name(key));
    return "[" + list + "]";
}

void take(const Data& value, int /*most*/, bool& into) { into = value.flag(); }
void take(const Data& value, int most, int& into) { into = value.integer(0, most); }

void take(const Data& value, int most, std::string& into) {
    std::string text;
    compose(value.text(), text);
    if (printable(text) != text ||
        std::ssize(text) - std::ranges::count_if(text, continues_character) > most)
        value.fail(fmt::format("'{}' must be up to {} characters", value.key(), most));
    into = text;
}

TomlPath path_of(const BoundAction& bound) {
    return {"keys", printable(bound.game), fmt::format("player{}", bound.player + 1),
            printable(bound.action)};
}

/// Takes in one value of the file. Faults that spoil the value are thrown.
struct ValueReader {
    SettingsReading& reading;
    std::map<std::string, int>& setting_lines;
    const TomlEntry& entry;
    Place place;

    void fault(std::string_view cause) { reading.faults.emplace_back(Error{place, cause}.what()); }

    void note_line(int& line) {
        if (line != 0)
            fault(
                fmt::format("{} is also set on line {}; this one counts", entry.path.back(), line));
        line = entry.line;
    }

    void read() {
        const TomlPath& path = entry.path;
        const bool under_keys = same_word(path.front(), "keys");
        const auto kind = entry.value.kind();
        for (int player = 0; under_keys && path.size() == 4 && player < max_players; ++player) {
            const BoundAction bound{path[1], player, path[3]};
            if (!same_word(path_of(bound)[2], path[2])) continue;
            if (kind == Data::Kind::list || kind == Data::Kind::text) return read_keys(bound);
        }
        if (under_keys && path.size() == 3 && same_word(path[2], "first_pad")) {
            note_line(setting_lines[lower_case(path[1]) + ".first_pad"]);
            const int player = entry.value.integer(1, max_players) - 1;
            reading.values.first_pads[{.game = path[1]}] = player;
            return;
        }
        bool known = false;
        each_setting([&](const char* name, auto member, int most, const char* /*comment*/) {
            if (!same_word(name, path.back())) return;
            known = true;
            if (path.size() > 1) return fault(path.back() + " belongs above the first [heading]");
            note_line(setting_lines[name]);
            take(entry.value, most, reading.values.*member);
        });
        if (known) return;
        fault(
            under_keys
                ? R"(keys are lists such as ["Z", "Pad A"], under [keys.GAME.player1] up to player4)"
                : "there is no setting " + toml_key(path));
    }

    void read_keys(const BoundAction& bound) {
        const bool single = entry.value.kind() == Data::Kind::text;
        const auto names = single ? std::span{&entry.value, 1} : entry.value.items();
        note_line(reading.lines[bound]);
        reading.values.keys.erase(bound);
        if (single && same_word(entry.value.text(), "default")) return;
        std::vector<Key> keys;
        for (const Data& name : names) {
            const auto key = key_named(name.text());
            if (!key) {
                fault(fmt::format("there is no key or button \"{}\"", name.text()));
            } else if (is_shell_key(*key)) {
                fault(fmt::format("{} is kept for the menus, and cannot be bound", key_name(*key)));
            } else if (std::ranges::count(keys, *key) == 0) {
                keys.push_back(*key);
            }
        }
        // A typo must not leave an action with no key at all; only `[]` does that.
        if (!keys.empty() || names.empty()) reading.values.keys[bound] = std::move(keys);
    }
};

} // namespace

std::string first_settings_text() {
    if (runs_in_a_page) return fmt::format("version = {}\n", settings_version); // nobody reads it
    std::string text = fmt::format(
        "# Settings for every game made with tama. Edit them here or in a game's settings screen;\n"
        "# saving there changes only the values concerned, and keeps your comments.\n"
        "version = {}\n\n",
        settings_version);
    each_setting([&](const char* name, auto member, int /*most*/, const char* comment) {
        text += fmt::format("{:<21} # {}\n", name + (" = " + literal_of(Preferences{}.*member)),
                            comment);
    });
    return text + R"(
# Keys and buttons, by game and player. A key is named after its place on a US keyboard.
# An action that is left out, or set to "default", has the game's own keys. For example:
#
# [keys.danmaku.player1]
# left = ["A", "Left", "Pad Left"]
# fire = ["Space", "Left Ctrl", "Mouse Left", "Pad A"]
)";
}

SettingsReading read_settings(File file) {
    SettingsReading reading;
    std::map<std::string, int> setting_lines;
    for (const TomlEntry& entry : toml_entries(file)) {
        ValueReader reader{reading, setting_lines, entry, {std::string{file.name}, entry.line}};
        int version = settings_version;
        try {
            if (!entry.fault.empty()) reader.fault(entry.fault);
            if (entry.path.size() == 1 && same_word(entry.path[0], "version")) {
                version = entry.value.integer(1);
            } else if (!entry.path.empty()) {
                reader.read();
            }
        } catch (const Error& error) {
            reader.fault(cause_of(error));
        }
        refuse_newer_format(reader.place, version, settings_version);
    }
    return reading;
}

std::vector<std::string> write_changes(std::string& text, const Preferences& before,
                                       const Preferences& now) {
    std::vector<std::string> refused;
    const auto set = [&](const TomlPath& path, const std::string& literal) {
        if (!set_toml_value(text, path, literal)) refused.push_back(toml_key(path));
    };
    each_setting([&](const char* name, auto member, int /*most*/, const char* /*comment*/) {
        if (now.*member != before.*member) set({name}, literal_of(now.*member));
    });
    for (const auto& [bound, keys] : now.keys) {
        const auto old = before.keys.find(bound);
        if (old == before.keys.end() || old->second != keys) set(path_of(bound), literal_of(keys));
    }
    for (const auto& [bound, player] : now.first_pads) {
        if (player != before.first_pad(bound.game))
            set({"keys", printable(bound.game), "first_pad"}, literal_of(player + 1));
    }
    // The line stays, with whatever comment it has.
    for (const auto& [bound, keys] : before.keys)
        if (!now.keys.contains(bound)) set(path_of(bound), toml_string("default"));
    return refused;
}

} // namespace tama
