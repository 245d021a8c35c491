#include "shell/player_files/settings_file.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "sim/input/key_names.hpp"

#include <tama/content.hpp>
#include <tama/input.hpp>

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <memory>

namespace tama {
namespace {

constexpr int settings_version = 1;

struct Setting {
    std::string_view name;
    std::variant<bool Preferences::*, int Preferences::*, std::string Preferences::*> member;
    std::string_view comment;
    int most = 0; ///< the highest number, or the most characters
};

constexpr std::array all_settings{
    Setting{"full_screen", &Preferences::full_screen, "true or false; F11 switches it too"},
    Setting{"screen_shake", &Preferences::screen_shake, "false keeps the picture still"},
    Setting{"sound_volume", &Preferences::sound_volume, "effects, 0 to 100", 100},
    Setting{"music_volume", &Preferences::music_volume, "0 to 100", 100},
    Setting{"mute", &Preferences::mute, "true silences both"},
    Setting{"dead_zone", &Preferences::dead_zone, "per cent of a stick's reach to ignore, 0 to 90",
            90},
    Setting{"initials", &Preferences::initials, "offered for your next high score", 3},
};

const Setting* setting_named(std::string_view name) {
    for (const Setting& setting : all_settings)
        if (same_word(setting.name, name)) return &setting;
    return nullptr;
}

std::string literal_of(bool flag) { return flag ? "true" : "false"; }
std::string literal_of(int number) { return std::to_string(number); }
std::string literal_of(const std::string& text) { return TomlText::quoted(text); }

std::string literal_of(const std::vector<Key>& keys) {
    std::vector<std::string> names(keys.size());
    std::ranges::transform(keys, names.begin(), [](Key key) { return literal_of(key_name(key)); });
    return fmt::format("[{}]", fmt::join(names, ", "));
}

std::string literal_of(const Setting& setting, const Preferences& values) {
    return std::visit([&](auto member) { return literal_of(values.*member); }, setting.member);
}

/// With each accent joined to its letter.
std::string composed(const std::string& text) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> joined{
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free};
    return joined ? reinterpret_cast<const char*>(joined.get()) : text;
}

// Each `take` stores a good value, or else says what a good one is.

std::string take(const TomlText::Content& content, int /*most*/, bool& into) {
    if (!std::holds_alternative<bool>(content)) return "true or false, with no quotes";
    into = std::get<bool>(content);
    return {};
}

std::string take(const TomlText::Content& content, int most, int& into) {
    const auto* number = std::get_if<double>(&content);
    if (number == nullptr || !(*number >= 0 && *number <= most) || *number != std::floor(*number))
        return fmt::format("a whole number from 0 to {}, with no quotes", most);
    into = static_cast<int>(*number);
    return {};
}

std::string take(const TomlText::Content& content, int most, std::string& into) {
    if (const auto* text = std::get_if<std::string>(&content);
        text != nullptr && printable(*text) == *text) {
        auto joined = composed(*text);
        if (std::ssize(joined) - std::ranges::count_if(joined, continues_character) <= most) {
            into = std::move(joined);
            return {};
        }
    }
    return fmt::format("up to {} characters in quotes", most);
}

TomlText::Path path_of(const BoundAction& bound) {
    return {"keys", printable(bound.game), fmt::format("player{}", bound.player + 1),
            printable(bound.action)};
}

class SettingsReader {
public:
    explicit SettingsReader(const TomlText& file) {
        for (const TomlText::Value& value : file.values()) {
            value_ = &value;
            if (same_word(value.path.front(), "keys")) {
                read_keys();
            } else {
                read_setting();
            }
        }
        constexpr auto line = &TomlText::Fault::line;
        std::ranges::merge(file.faults(), bad_values_, std::back_inserter(reading_.faults), {},
                           line, line);
    }

    SettingsReading finish() { return std::move(reading_); }

private:
    void fault(std::string cause) { bad_values_.push_back({value_->line, std::move(cause)}); }

    void note_line(int& line) {
        if (line != 0)
            fault(fmt::format("{} is also set on line {}; this one counts", value_->path.back(),
                              line));
        line = value_->line;
    }

    void read_setting() {
        const std::string& name = value_->path.back();
        const bool at_top = value_->path.size() == 1;
        if (at_top && same_word(name, "version")) {
            if (value_->content != TomlText::Content{double{settings_version}})
                fault(fmt::format("version must be {}", settings_version));
            return;
        }
        const Setting* setting = setting_named(name);
        if (setting == nullptr)
            return fault(fmt::format("there is no setting \"{}\"", fmt::join(value_->path, ".")));
        if (!at_top) return fault(name + " belongs above the first [heading]");

        note_line(setting_lines_[setting->name]);
        const auto wanted = std::visit(
            [&](auto member) {
                return take(value_->content, setting->most, reading_.values.*member);
            },
            setting->member);
        if (!wanted.empty()) fault(fmt::format("{} must be {}", name, wanted));
    }

    std::optional<BoundAction> bound_action() const {
        const TomlText::Path& path = value_->path;
        for (int player = 0; path.size() == 4 && player < max_players; ++player) {
            BoundAction bound{path[1], player, path[3]};
            if (same_word(path_of(bound)[2], path[2])) return bound;
        }
        return std::nullopt;
    }

    void read_keys() {
        const auto bound = bound_action();
        const auto* list = std::get_if<std::vector<std::string>>(&value_->content);
        const auto* single = std::get_if<std::string>(&value_->content);
        if (list == nullptr && setting_named(value_->path.back()) != nullptr &&
            (single == nullptr || !bound))
            return read_setting();
        if (!bound) return fault("keys belong under [keys.GAME.player1], up to player4");
        if (list == nullptr && single == nullptr)
            return fault(bound->action + R"( must be a list of names such as ["Z", "Pad A"])");

        note_line(reading_.lines[*bound]);
        reading_.values.keys.erase(*bound);
        if (single != nullptr && same_word(*single, "default")) return;
        const auto names = list != nullptr ? *list : std::vector{*single};
        std::vector<Key> keys;
        for (const std::string& name : names) {
            const auto key = key_named(name);
            if (!key) {
                fault(fmt::format("there is no key or button \"{}\"", name));
            } else if (is_shell_key(*key)) {
                fault(fmt::format("{} is kept for the menus, and cannot be bound", key_name(*key)));
            } else if (std::ranges::count(keys, *key) == 0) {
                keys.push_back(*key);
            }
        }
        // A typo must not leave an action with no key at all; only `[]` does that.
        if (!keys.empty() || names.empty()) reading_.values.keys[*bound] = std::move(keys);
    }

    SettingsReading reading_;
    std::vector<TomlText::Fault> bad_values_;
    std::map<std::string_view, int> setting_lines_;
    const TomlText::Value* value_ = nullptr;
};

} // namespace

std::string first_settings_text() {
    std::string text = fmt::format(
        "# Settings for every game made with tama. Edit them here or in a game's settings screen;\n"
        "# saving there changes only the values concerned, and keeps your comments.\n"
        "version = {}\n\n",
        settings_version);
    for (const Setting& setting : all_settings) {
        const auto line = fmt::format("{} = {}", setting.name, literal_of(setting, Preferences{}));
        text += fmt::format("{:<21} # {}\n", line, setting.comment);
    }
    return text + R"(
# Keys and buttons, by game and player. A key is named after its place on a US keyboard.
# An action that is left out, or set to "default", has the game's own keys. For example:
#
# [keys.danmaku.player1]
# left = ["A", "Left", "Pad Left"]
# fire = ["Space", "Left Ctrl", "Mouse Left", "Pad A"]
)";
}

TomlText open_settings(std::string text, const std::string& path) {
    require_text({path, text});
    TomlText file{std::move(text)};
    if (!file.whole())
        throw Error({path, file.faults().front().line},
                    fmt::format("more than {} lines are not TOML, the first here",
                                TomlText::most_broken_lines));
    if (const auto* version = file.find({"version"})) {
        const auto* number = std::get_if<double>(&version->content);
        if (number != nullptr && *number > settings_version)
            throw Error({path, version->line},
                        fmt::format("this is format version {}, from a newer tama; this one knows "
                                    "version {} and leaves the file alone",
                                    *number, settings_version));
    }
    return file;
}

SettingsReading read_settings(const TomlText& file) { return SettingsReader{file}.finish(); }

std::vector<std::string> write_changes(TomlText& file, const Preferences& before,
                                       const Preferences& now) {
    std::vector<std::string> refused;
    const auto set = [&](const TomlText::Path& path, const std::string& literal) {
        if (!file.set(path, literal)) refused.push_back(fmt::format("{}", fmt::join(path, ".")));
    };
    for (const Setting& setting : all_settings) {
        const auto literal = literal_of(setting, now);
        if (literal != literal_of(setting, before)) set({std::string{setting.name}}, literal);
    }
    for (const auto& [bound, keys] : now.keys) {
        const auto old = before.keys.find(bound);
        if (old == before.keys.end() || old->second != keys) set(path_of(bound), literal_of(keys));
    }
    for (const auto& [bound, keys] : before.keys) {
        // The line stays, with whatever comment it has.
        if (!now.keys.contains(bound) && file.find(path_of(bound)) != nullptr)
            set(path_of(bound), TomlText::quoted("default"));
    }
    return refused;
}

} // namespace tama
