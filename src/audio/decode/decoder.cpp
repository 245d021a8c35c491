#include "audio/decode/decoder.hpp"

#include <fmt/format.h>

#include <array>

namespace tama {

void cannot_play(File file, std::string_view cause) {
    throw Error({std::string{file.name}}, "cannot be played: " + std::string{cause});
}

void check_format(File file, std::uint64_t rate, std::uint64_t channels) {
    if (channels < 1 || channels > Decoder::most_channels) {
        cannot_play(file, fmt::format("it has {} channels, and must have 1 to {}", channels,
                                      Decoder::most_channels));
    }
    if (rate < 1000 || rate > 384'000) {
        cannot_play(file,
                    fmt::format("its sample rate is {} Hz, and must be 1000 to 384000", rate));
    }
}

std::string usual_layout(std::size_t channels) {
    constexpr std::array<const char*, Decoder::most_channels> layouts{
        "M", "LR", "LRC", "LRlr", "LRClr", "LRC-lr", "LRC-clr", "LRC-lrlr"};
    return layouts.at(channels - 1);
}

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(std::min(at, bytes.size()), size))
        number = number << 8 | static_cast<std::uint8_t>(byte);
    return number;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < size; ++i) number |= big_endian(bytes, at + i, 1) << 8 * i;
    return number;
}

bool stands_at(std::string_view bytes, std::size_t at, std::string_view text) {
    return at <= bytes.size() && bytes.substr(at).starts_with(text);
}

} // namespace tama
