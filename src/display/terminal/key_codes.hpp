// The numbers and letters by which terminals name keys. Unknown ones give `Key::none`.
#pragma once

#include <tama/key.hpp>

namespace tama::terminal {

/// The key that types a character, or that has this number in the kitty protocol.
Key key_of_character(char32_t character);

/// The key of `CSI letter` or `ESC O letter`.
Key key_of_letter(char letter);

/// The key of `CSI number ~`.
Key key_of_number(int number);

} // namespace tama::terminal
