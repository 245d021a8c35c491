#include "content/font/composition.hpp"

#include "base/utf8.hpp"

#include <utf8proc.h>

namespace tama {
namespace {

bool joins_the_one_before(char32_t code) {
    if (code < 0x300 || is_plainly_narrow(code)) return false;
    if (code >= 0x1161 && code <= 0x11c2) return true; // Hangul's vowels and final consonants
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

} // namespace

Cluster::Cluster(std::string_view& text) {
    const char* start = text.data();
    const Character first = take_character(text);
    codes_[0] = static_cast<std::int32_t>(first.code);
    std::size_t characters = 1;
    for (std::string_view rest = text;
         first.valid && characters < most_characters && !rest.empty() &&
         joins_the_one_before(take_character(rest).code);
         text = rest)
        ++characters;
    if (characters == 1) return;

    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the enum is a set of flags
    const auto form = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    const auto parts =
        utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(start), text.data() - start,
                           codes_.data(), std::ssize(codes_), form);
    size_ = static_cast<std::size_t>(utf8proc_normalize_utf32(codes_.data(), parts, form));
}

void compose(std::string_view text, std::string& out) {
    while (!text.empty()) {
        const Cluster cluster{text};
        for (const std::int32_t code : cluster.codes())
            append_character(out, static_cast<char32_t>(code));
    }
}

} // namespace tama
