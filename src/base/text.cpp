#include "base/utf8.hpp"

#include <tama/math.hpp>
#include <tama/text.hpp>

#include <fmt/core.h>

#include <cmath>

namespace tama {
namespace {

template <class... Values>
Text& add_formatted(Text& text, fmt::format_string<const Values&...> format,
                    const Values&... values) {
    std::array<char, 255> digits;
    const auto written = fmt::format_to_n(digits.data(), digits.size(), format, values...);
    return text.add(std::string_view{digits.data(), written.out});
}

} // namespace

Text& Text::add(std::string_view words) & {
    std::size_t count = min(words.size(), bytes_.size() - size_);
    while (count > 0 && count < words.size() && continues_character(words[count])) --count;
    size_ = static_cast<std::uint8_t>(size_ + words.copy(bytes_.data() + size_, count));
    return *this;
}

Text& Text::add(Padded number) & {
    return add_formatted(*this, "{:0{}}", number.value, clamp(number.digits, 1, 40));
}

Text& Text::add(Fixed number) & {
    const int decimals = clamp(number.decimals, 0, 20);
    std::int64_t unit = 1;
    for (int place = 0; place < min(decimals, 6); ++place) unit *= 10;
    const double size = std::abs(number.value);
    const double scaled = size * static_cast<double>(unit);
    const double rounded = std::nearbyint(scaled);
    // It may lie halfway only because the product was rounded.
    if (!(size < 1e9) || decimals > 6 || std::abs(scaled - rounded) == 0.5)
        return add_formatted(*this, "{:.{}f}", number.value, decimals);

    // The same digits from whole numbers, which is quicker.
    const auto digits = static_cast<std::int64_t>(rounded);
    add(std::signbit(number.value) ? "-" : "").add(Padded{digits / unit});
    return decimals == 0 ? *this : add(".").add(Padded{digits % unit, decimals});
}

Text& Text::add_unsigned(std::uint64_t number) { return add_formatted(*this, "{}", number); }

// C++ cannot tell `std::string_view s = Text{...}` from passing a `Text` to a function, so the
// first cannot be refused, and has to work.
std::string_view Text::view() const&& {
    thread_local std::array<char, 16 * 1024> ring;
    thread_local std::size_t used = 0;
    if (used + size_ > ring.size()) used = 0;
    char* const words = ring.data() + used;
    used += view().copy(words, size_);
    return {words, size_};
}

} // namespace tama
