#pragma once

#include <cstdio>
#include <string>

namespace tama {

/// A stream of a file's bytes, for the caller to close. Throws `Error` with path and cause.
std::FILE* open_to_read(const std::string& path);

} // namespace tama
