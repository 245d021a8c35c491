// Files and folders, by UTF-8 paths. Failures throw `Error` with path and cause.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tama {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

#ifdef _WIN32
inline constexpr bool backslash_separates = true;
#else
inline constexpr bool backslash_separates = false;
#endif

enum class FileKind : std::uint8_t {
    missing,
    file,
    folder,
    pipe,
    device,
    unknown, ///< as in a folder that may not be read
};

/// What is behind any links.
FileKind file_kind(const std::string& path);

/// Whether anything has this name, a broken link too.
bool name_taken(const std::string& path);

/// Whether both lead to one file, which need not exist yet.
bool same_file(const std::string& one, const std::string& other);

/// Changes whenever the file is saved. It is zero for anything but a file.
using FileStamp = std::array<std::int64_t, 3>;
FileStamp file_stamp(const std::string& path);

/// A whole file, or what a pipe gives. It is refused past `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit = 64 * mebibyte);

/// For a file or pipe of any size: each call of the result gives its next bytes, or none at the
/// end.
std::function<std::string_view()> read_blocks(const std::string& path);

/// A file's bytes, or nothing if there is no such file.
inline std::optional<std::string> read_if_there(const std::string& path, std::size_t limit) {
    if (file_kind(path) == FileKind::missing) return std::nullopt;
    return read_file(path, limit);
}

/// The files under a folder, by their paths from it with `/` between the steps. Subfolders count if
/// `enter` says so of their names. It is refused past 100,000 entries.
std::vector<std::string> list_files(const std::string& folder,
                                    const std::function<bool(std::string_view)>& enter);

void rename_file(const std::string& from, const std::string& to);

/// Removes a file if it can.
void remove_file(const std::string& path);

/// Makes a folder and those above it.
void make_folder(const std::string& folder);

/// Makes the folder, and keeps other copies of the program from saving in it while the result
/// lives. The system drops the lock when its holder dies, so none is ever left over.
[[nodiscard]] std::shared_ptr<void> lock_folder(const std::string& folder);

/// Where the user's programs keep their settings, and their data; empty for a user with no home.
std::string config_home();
std::string data_home();

/// The same for what can be made again. Only systems with `tama dev` have it.
std::string cache_home();

} // namespace tama
