// What Unicode says of characters. A page asks the browser, and so downloads no tables.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace tama {

/// As web/unicode.js numbers them. A `mark` is written on or beside the character before it.
enum class CharacterKind : std::uint8_t { other, capital, space, mark };

CharacterKind character_kind(char32_t code);

/// How many of a terminal's columns it takes: 0, 1 or 2.
int character_columns(char32_t code);

/// NFC, NFD, and NFKC less the characters that do not show.
enum class NormalForm : std::uint8_t { composed, decomposed, plain };

/// Puts the characters of `text` in that form into `codes`, and gives their number. With too little
/// room it gives a greater number, which is room enough; for text that is not UTF-8, nothing.
std::optional<std::size_t> normalise(std::string_view text, NormalForm form,
                                     std::span<std::int32_t> codes);

} // namespace tama
