#include "display/terminal/key_codes.hpp"

#include <utf8proc.h>

#include <array>
#include <string_view>

namespace tama::terminal {
namespace {

constexpr Key key_after(Key first, std::size_t steps) {
    return static_cast<Key>(static_cast<std::size_t>(first) + steps);
}

/// Characters whose keys have consecutive codes.
struct KeyRow {
    Key first;
    std::u32string_view characters;
};

// Without the kitty protocol only the character is known. Cyrillic ones still tell the position.
constexpr std::array<KeyRow, 11> key_rows{{
    {Key::a, U"abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\x7f\t -=[]\\"},
    {Key::semicolon, U";'`,./"},
    {Key::digit_1, U"!@#$%^&*()\n"},
    {Key::backspace, U"\b"},
    {Key::minus, U"_+{}|"},
    {Key::semicolon, U":\"~<>?"},
    {Key::a, U"фисвуапршолдьтщзйкыегмцчня"},
    {Key::left_bracket, U"хъ"},
    {Key::semicolon, U"жэёбю"},
    {Key::s, U"і"},
    {Key::space, U"\u3000"},
}};

Key key_of_kitty_number(char32_t number) {
    using enum Key;
    constexpr char32_t first_lock = 57358;
    constexpr std::array locks{caps_lock, scroll_lock, num_lock, print_screen, pause, menu};

    // With Num Lock off the keypad has numbers of its own, for the same positions.
    constexpr char32_t first_keypad = 57399;
    constexpr std::array keypad{
        keypad_0,        keypad_1,     keypad_2,    keypad_3,      keypad_4,      keypad_5,
        keypad_6,        keypad_7,     keypad_8,    keypad_9,      keypad_period, keypad_divide,
        keypad_multiply, keypad_minus, keypad_plus, keypad_enter,  none,          none,
        keypad_4,        keypad_6,     keypad_8,    keypad_2,      keypad_9,      keypad_3,
        keypad_7,        keypad_1,     keypad_0,    keypad_period, keypad_5};

    constexpr char32_t first_modifier = 57441;
    constexpr std::array modifiers{left_shift,  left_control,  left_alt,  left_super, none, none,
                                   right_shift, right_control, right_alt, right_super};

    if (number - first_lock < locks.size()) return locks[number - first_lock];
    if (number - first_keypad < keypad.size()) return keypad[number - first_keypad];
    if (number - first_modifier < modifiers.size()) return modifiers[number - first_modifier];
    return none;
}

} // namespace

Key key_of_character(char32_t character) {
    const auto lower =
        static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
    for (const KeyRow& row : key_rows) {
        const std::size_t index = row.characters.find(lower);
        if (index != std::u32string_view::npos) return key_after(row.first, index);
    }
    return key_of_kitty_number(character);
}

Key key_of_letter(char letter) {
    switch (letter) {
    case 'A': return Key::up;
    case 'B': return Key::down;
    case 'C': return Key::right;
    case 'D': return Key::left;
    case 'E': return Key::keypad_5;
    case 'F': return Key::end;
    case 'H': return Key::home;
    case 'M': return Key::keypad_enter;
    case 'P': return Key::f1;
    case 'Q': return Key::f2;
    case 'R': return Key::f3;
    case 'S': return Key::f4;
    case 'Z': return Key::tab;
    default: return Key::none;
    }
}

Key key_of_number(int number) {
    using enum Key;
    constexpr std::array keys{none, home, insert, del, end,  page_up, page_down, home, end,
                              none, none, f1,     f2,  f3,   f4,      f5,        none, f6,
                              f7,   f8,   f9,     f10, none, f11,     f12};
    const auto index = static_cast<std::size_t>(number);
    return index < keys.size() ? keys[index] : key_of_kitty_number(static_cast<char32_t>(number));
}

} // namespace tama::terminal
