#include "platform/files.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace tama {

namespace fs = std::filesystem;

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
    const auto resolved = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    };
    return resolved(one) == resolved(other) && !unknown;
}

std::string read_file(const std::string& path, std::size_t limit) {
    const auto failure = [&] {
        const std::string cause = std::generic_category().message(errno);
        return Error({path}, "cannot read: " + cause);
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.c_str(), "rbe"),
                                                               &std::fclose};
    if (!file) throw failure();

    std::string bytes;
    std::array<char, 65536> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + count > limit) {
            throw Error({path}, fmt::format("larger than the limit of {} MiB",
                                            static_cast<double>(limit) / mebibyte));
        }
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) throw failure();
    return bytes;
}

std::vector<std::string> list_files(const std::string& folder,
                                    const std::function<bool(std::string_view)>& enter) {
    constexpr std::size_t most_entries = 100'000;
    std::vector<std::string> names;
    std::error_code error;
    const fs::directory_iterator readable{folder, error}; // subfolders may be passed over; not this
    if (error) throw Error({folder}, "cannot read: " + error.message());
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator
             entry{folder, fs::directory_options::skip_permission_denied, error},
         end;
         !error && entry != end; entry.increment(error)) {
        if (++seen > most_entries)
            throw Error({folder}, fmt::format("more than {} files", most_entries));
        if (!enter(entry->path().filename().string())) entry.disable_recursion_pending();
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            names.push_back(entry->path().lexically_relative(folder).generic_string());
        }
    }
    if (error) throw Error({folder}, "cannot read: " + error.message());
    return names;
}

void rename_file(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) == 0) return;
    throw Error({from}, "cannot rename: " + std::generic_category().message(errno));
}

void remove_file(const std::string& path) { std::remove(path.c_str()); }

void make_folder(const std::string& folder) {
    if (folder.empty()) throw Error("cannot save: there is no home folder; set HOME");
    std::error_code problem;
    std::filesystem::create_directories(folder, problem);
    if (problem) throw Error({folder}, "cannot make this folder: " + problem.message());
}

} // namespace tama
