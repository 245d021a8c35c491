#include "platform/unicode.hpp"

#include "platform/web/page.hpp"

TAMA_PAGE_CALL(int, character_kind, (int code))
TAMA_PAGE_CALL(int, character_columns, (int code))
/// The number of characters, with them as the answer; -1 for text that is not UTF-8.
TAMA_PAGE_CALL(int, normalise, (const char* text, int size, int form))

namespace tama {

CharacterKind character_kind(char32_t code) {
    return static_cast<CharacterKind>(page_character_kind(static_cast<int>(code)));
}

int character_columns(char32_t code) { return page_character_columns(static_cast<int>(code)); }

std::optional<std::size_t> normalise(std::string_view text, NormalForm form,
                                     std::span<std::int32_t> codes) {
    const int count =
        page_normalise(text.data(), static_cast<int>(text.size()), static_cast<int>(form));
    if (count < 0) return std::nullopt;
    copy_page_answer(std::as_writable_bytes(codes));
    return count;
}

} // namespace tama
