#include "sim/input/key_names.hpp"

#include "base/strings.hpp"

#include <array>

namespace tama {
namespace {

struct KeyRun {
    Key first;
    std::string_view names; ///< of `first` and the keys after it, between bars
};

constexpr std::array key_runs{
    KeyRun{Key::a, "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0"},
    KeyRun{Key::enter, "Enter|Escape|Backspace|Tab|Space|-|=|[|]|\\"},
    KeyRun{Key::semicolon, ";|'|`|,|.|/|Caps Lock|F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12"},
    KeyRun{Key::print_screen, "Print Screen|Scroll Lock|Pause|Insert|Home|Page Up|Delete|End|"
                              "Page Down|Right|Left|Down|Up"},
    KeyRun{Key::num_lock, "Num Lock|Keypad /|Keypad *|Keypad Minus|Keypad +|Keypad Enter|Keypad 1|"
                          "Keypad 2|Keypad 3|Keypad 4|Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|"
                          "Keypad 0|Keypad .|ISO Backslash|Menu"},
    KeyRun{Key::left_control, "Left Ctrl|Left Shift|Left Alt|Left Super|"
                              "Right Ctrl|Right Shift|Right Alt|Right Super"},
    KeyRun{Key::mouse_left, "Mouse Left|Mouse Right|Mouse Middle"},
    KeyRun{Key::pad_a, "Pad A|Pad B|Pad X|Pad Y|Pad Back|Pad Guide|Pad Start|Pad L3|Pad R3|Pad L1|"
                       "Pad R1|Pad Up|Pad Down|Pad Left|Pad Right|Pad L2|Pad R2"},
};

std::string without_word_breaks(std::string_view name) {
    std::string joined{trimmed(name)};
    if (joined.size() > 1) {
        std::erase_if(joined, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    }
    return joined;
}

} // namespace

std::string key_name(Key key) {
    for (const KeyRun& run : key_runs) {
        if (key < run.first) break;
        const auto names = split(run.names, "|");
        const auto index = static_cast<std::size_t>(key) - static_cast<std::size_t>(run.first);
        if (index < names.size()) return std::string{names[index]};
    }
    return "Key " + std::to_string(static_cast<int>(key));
}

std::optional<Key> key_named(std::string_view name) {
    const std::string wanted = without_word_breaks(name);
    for (const KeyRun& run : key_runs) {
        int code = static_cast<int>(run.first);
        for (const std::string_view known : split(run.names, "|")) {
            if (same_word(without_word_breaks(known), wanted)) return static_cast<Key>(code);
            ++code;
        }
    }
    if (lower_case(wanted).starts_with("key")) {
        const int code = parse_number<int>(std::string_view{wanted}.substr(3)).value_or(0);
        const auto key = static_cast<Key>(code);
        if (code > 0 && code < key_count && key_name(key).starts_with("Key ")) return key;
    }
    return std::nullopt;
}

} // namespace tama
