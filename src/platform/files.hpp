#pragma once

#include <cstddef>
#include <string>

namespace tama {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// A whole file, or what a pipe gives. Throws `Error` with the path and cause, also past `limit`
/// bytes.
std::string read_file(const std::string& path, std::size_t limit = 64 * mebibyte);

} // namespace tama
