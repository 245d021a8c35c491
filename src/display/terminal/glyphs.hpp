#pragma once

#include "display/terminal/screen.hpp"

#include <optional>
#include <string_view>

namespace tama::terminal {

/// Takes the first character and its combining marks off `text`; nothing at the end. Control codes
/// and bad UTF-8 never come out. Without `unicode` it is an ASCII stand-in of the same width.
std::optional<Glyph> take_glyph(std::string_view& text, bool unicode);

} // namespace tama::terminal
