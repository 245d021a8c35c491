// What settings and scores both need of the disk. Failures throw `Error` with path and cause.
#pragma once

#include "platform/posix/descriptor.hpp"

#include <optional>
#include <string>

namespace tama {

/// Makes a folder and those above it.
void make_folder(const std::string& folder);

/// Makes the folder, and keeps other copies of the program from saving in it while the result
/// lives. The system drops the lock when its holder dies, so none is ever left over.
Descriptor lock_folder(const std::string& folder);

/// Whether anything has this name, a broken link too.
bool name_taken(const std::string& path);

/// A file's bytes, or nothing if there is no such file.
std::optional<std::string> read_if_there(const std::string& path, std::size_t limit);

/// The local time, in a format of `strftime`.
std::string local_time(const char* format);

} // namespace tama
