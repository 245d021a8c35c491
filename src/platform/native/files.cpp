#include "platform/files.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace tama {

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

} // namespace tama
