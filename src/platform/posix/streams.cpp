#include "platform/streams.hpp"

#include "platform/posix/descriptor.hpp"

#include <tama/error.hpp>

#include <fcntl.h>

#include <cstdio>

namespace tama {
namespace {

void put_line(std::string_view line, std::FILE* stream) {
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

void check_results() {
    if (std::ferror(stdout) != 0) throw Error("cannot write to standard output");
}

} // namespace

void reserve_standard_streams() {
    for (;;) {
        Descriptor lowest_free{::open("/", O_RDONLY)};
        if (!lowest_free || lowest_free.get() > STDERR_FILENO) return;
        lowest_free.release();
    }
}

void print_result(std::string_view line) {
    put_line(line, stdout);
    check_results();
}

void flush_results() {
    std::fflush(stdout);
    check_results();
}

void print_message(std::string_view line) { put_line(line, stderr); }

} // namespace tama
