// The format of settings.toml.
#pragma once

#include "shell/player_files/settings.hpp"
#include "shell/player_files/toml_text.hpp"

#include <tama/error.hpp>

namespace tama {

/// A file of default settings, with comments.
std::string first_settings_text();

/// Throws `Error` for a file that must be neither used nor changed: a newer format's, or no text.
TomlText open_settings(std::string text, const std::string& path);

struct SettingsReading {
    Preferences values;
    std::map<BoundAction, int> lines;
    std::vector<TomlText::Fault> faults; ///< by line
};

SettingsReading read_settings(const TomlText& file);

/// Sets each value that differs between `before` and `now`. Gives the names of those that could not
/// be set.
std::vector<std::string> write_changes(TomlText& file, const Preferences& before,
                                       const Preferences& now);

} // namespace tama
