#pragma once

#include <tama/color.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace breakout {

enum class Power : std::uint8_t {
    wide,
    sticky,
    pass_through,
    multiball,
    slow,
    extra_life,
    fast,
    narrow,
    confuse,
};

inline constexpr std::array all_powers{Power::wide,      Power::sticky, Power::pass_through,
                                       Power::multiball, Power::slow,   Power::extra_life,
                                       Power::fast,      Power::narrow, Power::confuse};

constexpr bool is_bad(Power power) { return power >= Power::fast; }

/// One value for each power-up.
template <class Value>
struct PerPower {
    std::array<Value, all_powers.size()> values{};

    constexpr Value& operator[](Power power) { return values[static_cast<std::size_t>(power)]; }
    constexpr const Value& operator[](Power power) const {
        return values[static_cast<std::size_t>(power)];
    }
};

struct PowerLook {
    std::string_view name;  ///< in files
    std::string_view label; ///< on screen
    std::string_view sign;  ///< on a capsule in a terminal
    tama::Color color;
};

inline constexpr PerPower<PowerLook> looks{{{
    {"wide", "WIDE", "<W>", tama::hex(0x3f9dff)},
    {"sticky", "STICKY", "_o_", tama::hex(0x45cf62)},
    {"pass_through", "PASS-THROUGH", "-P-", tama::hex(0xffb62e)},
    {"multiball", "MULTIBALL", "ooo", tama::hex(0x2fd3d8)},
    {"slow", "SLOW", "<<S", tama::hex(0x9a8cff)},
    {"extra_life", "EXTRA LIFE", "1UP", tama::hex(0xff7fd0)},
    {"fast", "FAST", "F>>", tama::hex(0xff4545)},
    {"narrow", "NARROW", ">N<", tama::hex(0xff4545)},
    {"confuse", "CONFUSE", "???", tama::hex(0xff4545)},
}}};

} // namespace breakout
