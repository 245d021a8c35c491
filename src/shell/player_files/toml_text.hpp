// TOML that a person also edits. The parser gets one statement at a time, so a syntax error costs
// only its own line, and a change replaces one statement, so all others keep their every byte.
#pragma once

#include <tama/data.hpp>
#include <tama/file.hpp>

namespace tama {

/// Tables, then a key. Names match in any letter case.
using TomlPath = std::vector<std::string>;

/// A value, a heading, or a line that is not TOML.
struct TomlEntry {
    TomlPath heading; ///< the one that it stands under, or is
    TomlPath path;    ///< empty unless it is a value
    Data value;
    std::string fault; ///< why it is not TOML
    int line = 0;
    std::string_view statement; ///< the whole lines that hold it
};

/// Throws `Error` for a file that is not text, or mostly not TOML.
std::vector<TomlEntry> toml_entries(File file);

/// Changes or adds a value, given as TOML. False, with nothing changed, if something stands in its
/// way, as `keys = 5` or `keys = {}` does for `keys.a`.
[[nodiscard]] bool set_toml_value(std::string& text, const TomlPath& path,
                                  std::string_view literal);

/// `text`, which must be printable, as a TOML string.
std::string toml_string(std::string_view text);

/// As a dotted key.
std::string toml_key(std::span<const std::string> path);

/// The message of an error in an entry's value, without its place.
std::string cause_of(const Error& error);

} // namespace tama
