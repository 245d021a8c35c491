#include "base/utf8.hpp"

#include <tama/error.hpp>

#include <fmt/format.h>
#include <utf8proc.h>

namespace tama {
namespace {

std::string located(const Place& place, std::string_view cause) {
    if (place.line > 0) return fmt::format("{}:{}: {}", place.file, place.line, cause);
    return fmt::format("{}: {}", place.file, cause);
}

} // namespace

Error::Error(std::string_view cause) : std::runtime_error(printable(cause)) {}

Error::Error(const Place& place, std::string_view cause) : Error(located(place, cause)) {}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto [bytes, code, valid] = take_character(text);
        if (valid &&
            utf8proc_category(static_cast<utf8proc_int32_t>(code)) != UTF8PROC_CATEGORY_CC) {
            shown += bytes;
            continue;
        }
        for (const char byte : bytes)
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
    return shown;
}

} // namespace tama
