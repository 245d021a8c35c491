// The format of settings.toml.
#pragma once

#include "shell/player_files/settings.hpp"

#include <tama/file.hpp>

namespace tama {

/// A file of default settings, with comments.
std::string first_settings_text();

struct SettingsReading {
    Preferences values;
    std::map<BoundAction, int> lines;
    std::vector<std::string> faults; ///< messages, by line
};

/// Throws `Error` for a file that must be neither used nor changed: a newer format's, or no TOML.
SettingsReading read_settings(File file);

/// Sets each value that differs between `before` and `now`. Gives the names of those that could not
/// be set.
std::vector<std::string> write_changes(std::string& text, const Preferences& before,
                                       const Preferences& now);

} // namespace tama
