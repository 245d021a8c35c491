// Text as characters, before any font has a say.
#pragma once

#include "content/font/composition.hpp"

#include <cstddef>
#include <string_view>

namespace tama {

/// Whether the text's first byte is a whole character with no marks, which needs no `Cluster`.
inline bool starts_plainly(std::string_view text) {
    const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    return is_ascii(text[0]) && (text.size() == 1 || is_ascii(text[1]));
}

/// Calls `visit(code, byte)` with each code point of the composed text, and where its cluster
/// starts.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    for (const std::size_t size = text.size(); !text.empty();) {
        const std::size_t byte = size - text.size();
        if (starts_plainly(text)) {
            visit(text[0] == '\t' ? U' ' : static_cast<char32_t>(text[0]), byte);
            text.remove_prefix(1);
        } else {
            const Cluster cluster{text};
            for (const std::int32_t code : cluster.codes())
                visit(code == '\t' ? U' ' : static_cast<char32_t>(code), byte);
        }
    }
}

} // namespace tama
