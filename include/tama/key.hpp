#pragma once

#include <cstdint>

namespace tama {

/// A key by its position, named after the US layout, or a button of the mouse or a pad.
/// Keyboard values are USB usage codes.
enum class Key : std::uint16_t {
    // clang-format off
    none = 0,
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1 = 30, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter = 40, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1 = 58, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    print_screen = 70, scroll_lock, pause, insert, home, page_up, del, end, page_down,
    right = 79, left, down, up,
    num_lock = 83, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad_1 = 89, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9,
    keypad_0 = 98, keypad_period, iso_backslash, menu,
    left_control = 224, left_shift, left_alt, left_super,
    right_control = 228, right_shift, right_alt, right_super,

    mouse_left = 256, mouse_right, mouse_middle,

    // Face buttons go by position too: a is the lowest, b the right, x the left, y the top one.
    pad_a = 272, pad_b, pad_x, pad_y, pad_back, pad_guide, pad_start, pad_left_stick,
    pad_right_stick, pad_left_shoulder, pad_right_shoulder, pad_up, pad_down, pad_left, pad_right,
    pad_left_trigger, pad_right_trigger,
    // clang-format on
};

} // namespace tama
