#pragma once

#include <string>
#include <string_view>

namespace tama {

struct File;

struct Character {
    std::string_view bytes;
    char32_t code = 0;
    bool valid = true; ///< else it is one byte that is not UTF-8, with the code U+FFFD
};

/// Takes the first character off `text`, which must not be empty.
Character take_character(std::string_view& text);

/// Adds a character, which must be one of Unicode's, to the end of `text`.
void append_character(std::string& text, char32_t code);

/// Whether this byte is the second or a later one of a character.
constexpr bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

/// Whether this is sure to take one column and to be no mark: the Latin letters and usual signs. It
/// is quicker than asking Unicode's tables.
bool is_plainly_narrow(char32_t code);

/// Throws `Error` for a file with a zero byte, which is how UTF-16 shows.
void require_text(const File& file);

} // namespace tama
