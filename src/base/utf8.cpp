#include "base/utf8.hpp"

#include <tama/error.hpp>
#include <tama/file.hpp>

#include <utf8proc.h>

#include <array>

namespace tama {

Character take_character(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code);
    const Character first = length > 0
                                ? Character{text.substr(0, length), static_cast<char32_t>(code)}
                                : Character{text.substr(0, 1), U'\uFFFD', false};
    text.remove_prefix(first.bytes.size());
    return first;
}

void append_character(std::string& text, char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

bool is_plainly_narrow(char32_t code) {
    const auto within = [code](char32_t first, char32_t last) {
        return code >= first && code <= last;
    };
    return within(U' ', U'~') || within(0xa0, 0x2ff) || within(0x2010, 0x2027) ||
           within(0x2030, 0x205e) || within(0x20a0, 0x20bf) || within(0x2190, 0x22ff) ||
           within(0x2500, 0x25fc) || within(0x2600, 0x2613) || within(0x2654, 0x267e) ||
           within(0x270c, 0x2727);
}

void require_text(const File& file) {
    if (file.bytes.find('\0') == std::string_view::npos) return;
    throw Error({std::string{file.name}}, "this is UTF-16 or not text; save it as UTF-8");
}

} // namespace tama
