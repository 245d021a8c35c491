#include "shell/player_files/settings.hpp"

#include "base/strings.hpp"
#include "platform/files.hpp"
#include "platform/replacing_file.hpp"
#include "shell/player_files/settings_file.hpp"
#include "sim/input/controls.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <tuple>
#include <utility>

namespace tama {
namespace {

constexpr std::size_t largest_settings = mebibyte;

/// A name as the file can hold it, in one letter case.
std::string comparable(std::string_view name) { return lower_case(printable(name)); }

} // namespace

std::weak_ordering BoundAction::operator<=>(const BoundAction& other) const {
    return std::tuple{comparable(game), player, comparable(action)} <=>
           std::tuple{comparable(other.game), other.player, comparable(other.action)};
}

int Preferences::first_pad(std::string_view game) const {
    const auto found = first_pads.find({.game = std::string{game}});
    return found == first_pads.end() ? 0 : found->second;
}

Settings::Settings(const PlayerFolders& folders) : folder_(folders.config) {
    if (folder_.empty()) return;
    path_ = folder_ + "/settings.toml";
    try {
        const auto text = read_if_there(path_, largest_settings);
        if (!text) return;
        auto reading = read_settings({path_, *text});
        values = std::move(reading.values);
        saved_ = Preferences{values};
        unchecked_lines_ = std::move(reading.lines);
        problems_ = std::move(reading.faults);
        constexpr std::size_t most_messages = 10;
        if (const auto count = problems_.size(); count > most_messages) {
            problems_.resize(most_messages);
            problems_.back() =
                Error({path_}, fmt::format("and {} more", count - most_messages + 1)).what();
        }
    } catch (const Error& error) {
        problems_.emplace_back(error.what());
    }
}

void Settings::apply_keys(std::string_view game, Controls& controls) {
    for (const auto& [bound, keys] : values.keys) {
        if (comparable(bound.game) != comparable(game)) continue;
        if (const auto action = controls.action_named(bound.action)) {
            controls.bind(bound.player, *action, keys);
        } else if (const auto line = unchecked_lines_.extract(bound)) {
            const auto cause = fmt::format("{} has no action \"{}\"", game, bound.action);
            problems_.emplace_back(Error({path_, line.mapped()}, cause).what());
        }
    }
}

void Settings::reset_keys(std::string_view game) {
    if (values.first_pad(game) != 0) values.first_pads[{.game = std::string{game}}] = 0;
    std::erase_if(values.keys, [&](const auto& entry) {
        return comparable(entry.first.game) == comparable(game);
    });
}

bool Settings::save() {
    if (values == saved_ && name_taken(path_)) return true;
    try {
        const auto lock = lock_folder(folder_);
        const auto text = read_if_there(path_, largest_settings);
        std::string file = text ? *text : first_settings_text();
        read_settings({path_, file}); // it may have become one that must be left alone
        const auto refused = write_changes(file, text ? saved_ : Preferences{}, values);
        if (file != text) replace_file(path_, file);
        for (const std::string& name : refused) {
            const auto cause = name + " cannot be saved: its place is taken by another value, by "
                                      "braces or by dotted keys";
            problems_.emplace_back(Error({path_}, cause).what());
        }
        saved_ = Preferences{values}; // assigning maps to maps is 2 kB more for a page
        return refused.empty();
    } catch (const Error& error) {
        problems_.push_back(fmt::format("settings not saved: {}", error.what()));
        return false;
    }
}

std::vector<std::string> Settings::take_problems() { return std::exchange(problems_, {}); }

} // namespace tama
