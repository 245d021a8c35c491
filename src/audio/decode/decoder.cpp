#include "audio/decode/decoder.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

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

Decoder::Loop tagged_loop(const std::vector<std::string_view>& comments, unsigned rate) {
    // A whole number counts frames; some editors write a time, as in 1:02.5. What is neither is
    // put past any file's end, and so gets the message for that.
    constexpr double nowhere = 1e15;
    const auto frames_of = [&](std::string_view text) {
        double sum = 0;
        for (const std::string_view part : split(text, ":"))
            sum = sum * 60 + parse_number<double>(part).value_or(nowhere);
        if (text.find_first_of(":.") != std::string_view::npos) sum *= rate;
        return static_cast<std::uint64_t>(std::llround(sum >= 0 && sum < nowhere ? sum : nowhere));
    };
    Decoder::Loop loop;
    std::uint64_t length = 0;
    for (const std::string_view comment : comments) {
        const std::size_t equals = comment.find('=');
        if (equals > 16) continue; // or there is none
        std::string name = lower_case(comment.substr(0, equals));
        std::erase_if(name, [](char c) { return c == '_' || c == '-' || c == ' '; });
        const std::string_view value = comment.substr(equals + 1);
        if (name == "loopstart") loop.start = frames_of(value);
        if (name == "loopend") loop.end = frames_of(value);
        if (name == "looplength") length = frames_of(value);
    }
    if (length > 0) loop.end = loop.start + length;
    return loop;
}

} // namespace tama
