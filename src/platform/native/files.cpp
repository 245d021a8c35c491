#include "platform/files.hpp"

#include "platform/native/reading.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace tama {
namespace {

/// On Windows a path of plain characters would not be taken for UTF-8.
std::filesystem::path utf8_path(const std::string& path) {
    return std::u8string{path.begin(), path.end()};
}

} // namespace

std::function<std::string_view()> read_blocks(const std::string& path) {
    const std::shared_ptr<std::FILE> file{open_to_read(path), &std::fclose};
    std::setvbuf(file.get(), nullptr, _IONBF, 0); // the block is the buffer
    return [file, path, block = std::string(16384, '\0')]() mutable {
        if (std::feof(file.get()) != 0) return std::string_view{};
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0)
            throw Error({path}, "cannot read: " + std::generic_category().message(errno));
        return std::string_view{block.data(), count};
    };
}

std::string read_file(const std::string& path, std::size_t limit) {
    const auto next_block = read_blocks(path);
    std::string bytes;
    for (std::string_view block = next_block(); !block.empty(); block = next_block()) {
        if (bytes.size() + block.size() > limit) {
            throw Error({path}, fmt::format("larger than the limit of {} MiB",
                                            static_cast<double>(limit) / mebibyte));
        }
        bytes += block;
    }
    return bytes;
}

std::vector<std::string> list_files(const std::string& folder,
                                    const std::function<bool(std::string_view)>& enter) {
    namespace fs = std::filesystem;
    constexpr std::size_t most_entries = 100'000;
    const fs::path top = utf8_path(folder);
    const std::size_t top_length = (top / "x").generic_string().size() - 1;
    std::vector<std::string> names;
    std::error_code error;
    const fs::directory_iterator readable{top, error}; // subfolders may be passed over; not this
    if (error) throw Error({folder}, "cannot read: " + error.message());
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator
             entry{top, fs::directory_options::skip_permission_denied, error},
         end;
         !error && entry != end; entry.increment(error)) {
        if (++seen > most_entries)
            throw Error({folder}, fmt::format("more than {} files", most_entries));
        if (!enter(entry->path().filename().string())) entry.disable_recursion_pending();
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            names.push_back(entry->path().generic_string().substr(top_length));
        }
    }
    if (error) throw Error({folder}, "cannot read: " + error.message());
    return names;
}

void make_folder(const std::string& folder) {
    if (folder.empty()) throw Error("cannot save: there is no home folder; set HOME");
    std::error_code problem;
    std::filesystem::create_directories(utf8_path(folder), problem);
    if (problem) throw Error({folder}, "cannot make this folder: " + problem.message());
}

} // namespace tama
