// Leaves a game's name and title in its object file, where `tama ship` reads them: a program for
// another platform cannot be run and asked.
#pragma once

#include <tama/info.hpp>

#include <array>

namespace tama::detail {

template <class Game>
consteval auto make_label() {
    constexpr Info info = [] {
        if constexpr (requires { Info{Game::info}; }) return Game::info;
        return Info{};
    }();
    constexpr std::string_view mark = "tama-label";
    constexpr std::string_view digits = "0123456789abcdef";
    std::array<char, mark.size() + 2 * (info.name.size() + info.title.size()) + 3> text{};
    std::size_t length = mark.copy(text.data(), mark.size());
    for (const std::string_view field : {info.name, info.title}) {
        text[length++] = ':';
        for (const char letter : field) {
            text[length++] = digits[(letter >> 4) & 15];
            text[length++] = digits[letter & 15];
        }
    }
    return text;
}

template <class Game>
[[gnu::used]] inline constexpr auto label = make_label<Game>();

} // namespace tama::detail
