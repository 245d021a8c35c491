#include "platform/process.hpp"

#include "base/strings.hpp"
#include "platform/posix/descriptor.hpp"

#include <fcntl.h>

#include <array>

namespace tama {

void reserve_standard_streams() {
    for (;;) {
        Descriptor lowest_free{::open("/", O_RDONLY)};
        if (!lowest_free || lowest_free.get() > STDERR_FILENO) return;
        lowest_free.release();
    }
}

bool messages_reach_a_terminal() { return ::isatty(STDERR_FILENO) != 0; }

std::int64_t memory_in_use() {
    // Its sixth number is the pages of data, touched or not. Reading it must not allocate.
    const Descriptor file{::open("/proc/self/statm", O_RDONLY | O_CLOEXEC)};
    std::array<char, 128> bytes{};
    if (::read(file.get(), bytes.data(), bytes.size() - 1) <= 0) return 0;
    std::string_view numbers = bytes.data();
    for (int skipped = 0; skipped < 5; ++skipped) numbers.remove_prefix(numbers.find(' ') + 1);
    return parse_number<std::int64_t>(numbers.substr(0, numbers.find(' '))).value_or(0) *
           ::sysconf(_SC_PAGESIZE);
}

} // namespace tama
