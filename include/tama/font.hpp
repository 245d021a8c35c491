#pragma once

#include <tama/handle.hpp>

#include <cstdint>

namespace tama {

class Typeface;

/// A font from `Setup::font`. An empty handle is the built-in arcade font.
using Font = Handle<Typeface>;

enum class Weight : std::uint8_t { light, regular, bold };

} // namespace tama
