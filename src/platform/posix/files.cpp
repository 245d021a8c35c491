#include "platform/disk.hpp"

#include "platform/files.hpp"

#include <tama/error.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <ctime>
#include <filesystem>
#include <thread>

namespace tama {

void make_folder(const std::string& folder) {
    if (folder.empty()) throw Error("cannot save: there is no home folder; set HOME");
    std::error_code problem;
    std::filesystem::create_directories(folder, problem);
    if (problem) throw Error({folder}, "cannot make this folder: " + problem.message());
}

Descriptor lock_folder(const std::string& folder) {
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
    return lock;
}

bool name_taken(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0;
}

std::optional<std::string> read_if_there(const std::string& path, std::size_t limit) {
    if (::access(path.c_str(), F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return std::nullopt;
    return read_file(path, limit);
}

std::string local_time(const char* format) {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    ::localtime_r(&now, &parts);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

} // namespace tama
