#include "platform/unicode.hpp"

#include <utf8proc.h>

namespace tama {

CharacterKind character_kind(char32_t code) {
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(code))) {
    case UTF8PROC_CATEGORY_LU: return CharacterKind::capital;
    case UTF8PROC_CATEGORY_ZS: return CharacterKind::space;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC: return CharacterKind::mark;
    default: return CharacterKind::other;
    }
}

int character_columns(char32_t code) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
}

std::optional<std::size_t> normalise(std::string_view text, NormalForm form,
                                     std::span<std::int32_t> codes) {
    const int flags = UTF8PROC_STABLE |
                      (form == NormalForm::decomposed ? UTF8PROC_DECOMPOSE : UTF8PROC_COMPOSE) |
                      (form == NormalForm::plain ? UTF8PROC_COMPAT | UTF8PROC_IGNORE : 0);
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the enum is a set of flags
    const auto options = static_cast<utf8proc_option_t>(flags);
    const utf8proc_ssize_t parts =
        utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                           codes.data(), std::ssize(codes), options);
    if (parts < 0) return std::nullopt;
    if (parts > std::ssize(codes)) return parts;
    return utf8proc_normalize_utf32(codes.data(), parts, options);
}

} // namespace tama
