// Numbers in the headers of binary files, which may be cut short anywhere.
#pragma once

#include <cstdint>
#include <string_view>

namespace tama {

/// The number in up to four bytes, or in as many of them as there are.
inline std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at > bytes.size()) return 0;
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(at, size))
        number = number << 8 | static_cast<std::uint8_t>(byte);
    return number;
}

inline std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < size; ++i) number |= big_endian(bytes, at + i, 1) << 8 * i;
    return number;
}

/// Whether `text` stands at that place, which may be past the end.
inline bool stands_at(std::string_view bytes, std::size_t at, std::string_view text) {
    return at <= bytes.size() && bytes.substr(at).starts_with(text);
}

} // namespace tama
