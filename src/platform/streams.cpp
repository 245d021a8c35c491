#include "platform/streams.hpp"

#ifdef _WIN32
#include "platform/windows/console.hpp"
#endif

#include <tama/error.hpp>

#include <cstdio>

namespace tama {
namespace {

void put_line(std::string_view line, std::FILE* stream) {
#ifdef _WIN32
    if (write_to_console(line, stream)) return;
#endif
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

void check_results() {
    if (std::ferror(stdout) == 0) return;
    std::clearerr(stdout); // so that one failure is reported once
    throw Error("cannot write to standard output");
}

} // namespace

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
