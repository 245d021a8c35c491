#pragma once

#include <string>
#include <string_view>

namespace arcade {

/// `text` between `quote`s, with `escape` before each of the `special` characters.
inline std::string quoted(std::string_view text, char quote, std::string_view special,
                          std::string_view escape) {
    std::string result{quote};
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) result += escape;
        result += letter;
    }
    return result += quote;
}

/// `text` as one word of a command that the user may paste.
inline std::string for_shell(std::string_view text) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    if (text.find_first_not_of(plain) == std::string_view::npos) return std::string{text};
    return quoted(text, '\'', "'", "'\\'");
}

} // namespace arcade
