// The colours and the light that all of Tennis shares.
#pragma once

#include <tama/tama.hpp>

#include <array>
#include <span>

namespace tennis {

inline constexpr tama::Color night = tama::hex(0x050814);
inline constexpr tama::Color chalk = tama::hex(0xe6eefc);
inline constexpr tama::Color haze = tama::hex(0x93a3c8);
inline constexpr tama::Color felt = tama::hex(0xe4f75c);
inline constexpr std::array side_colors{tama::hex(0x6fe3ff), tama::hex(0xff9a52)};

/// A tail that narrows and fades from `head` through the places in `past`, the newest first.
void draw_comet(const tama::Canvas& canvas, tama::Vec2 head, std::span<const tama::Vec2> past,
                float width, tama::Color color);

} // namespace tennis
