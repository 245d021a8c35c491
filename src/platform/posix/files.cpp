#include "platform/files.hpp"

#include "platform/native/reading.hpp"
#include "platform/posix/descriptor.hpp"

#include <tama/error.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <thread>

namespace tama {
namespace {

namespace fs = std::filesystem;

/// The XDG specification has a relative path ignored.
std::string absolute_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && value[0] == '/' ? value : "";
}

std::string xdg_folder(const char* variable, const char* under_home) {
    if (auto named = absolute_variable(variable); !named.empty()) return named;
    const auto home = absolute_variable("HOME");
    return home.empty() ? "" : home + under_home;
}

} // namespace

FileKind file_kind(const std::string& path) {
    std::error_code ignored;
    switch (fs::status(path, ignored).type()) {
    case fs::file_type::not_found: return FileKind::missing;
    case fs::file_type::regular: return FileKind::file;
    case fs::file_type::directory: return FileKind::folder;
    case fs::file_type::fifo: return FileKind::pipe;
    case fs::file_type::none: return FileKind::unknown;
    default: return FileKind::device;
    }
}

bool name_taken(const std::string& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool same_file(const std::string& one, const std::string& other) {
    std::error_code unknown;
    // Resolving takes a call for each step of a path, and a game may read thousands of files.
    if (!fs::equivalent(one, other, unknown) && !unknown) return false;
    const auto resolved = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    };
    return resolved(one) == resolved(other) && !unknown;
}

void rename_file(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) == 0) return;
    throw Error({from}, "cannot rename: " + std::generic_category().message(errno));
}

void remove_file(const std::string& path) { std::remove(path.c_str()); }

std::FILE* open_to_read(const std::string& path) {
    if (std::FILE* file = std::fopen(path.c_str(), "rbe")) return file;
    throw Error({path}, "cannot read: " + std::generic_category().message(errno));
}

FileStamp file_stamp(const std::string& path) {
    struct stat status{};
    // A folder's time changes with every editor's swap file, and a pipe's with every read.
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    return {status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec, status.st_size,
            static_cast<std::int64_t>(status.st_ino)};
}

std::shared_ptr<void> lock_folder(const std::string& folder) {
    make_folder(folder);
    Descriptor lock{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (!lock) throw Error({folder}, "cannot open: " + std::generic_category().message(errno));
    // A copy that was stopped in the middle of a save must not hang this one. A file system with no
    // locks gives another error, and saving goes ahead.
    constexpr int most_milliseconds = 10'000;
    for (int waited = 0; ::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         ++waited) {
        if (waited == most_milliseconds)
            throw Error({folder}, "cannot save: another running copy is stuck while saving here");
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    return std::make_shared<Descriptor>(std::move(lock));
}

std::string config_home() { return xdg_folder("XDG_CONFIG_HOME", "/.config"); }
std::string cache_home() { return xdg_folder("XDG_CACHE_HOME", "/.cache"); }

std::string data_home() { return xdg_folder("XDG_DATA_HOME", "/.local/share"); }

} // namespace tama
