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
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &code);
        if (length > 0 && utf8proc_category(code) != UTF8PROC_CATEGORY_CC) {
            shown += text.substr(0, length);
            text.remove_prefix(length);
        } else {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
            text.remove_prefix(1);
        }
    }
    return shown;
}

} // namespace tama
