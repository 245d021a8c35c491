#include "base/utf8.hpp"

#include <tama/math.hpp>
#include <tama/text.hpp>

#include <fmt/core.h>

namespace tama {
namespace {

template <class... Values>
Text& add_formatted(Text& text, fmt::format_string<const Values&...> format,
                    const Values&... values) {
    std::array<char, 64> digits{};
    const auto written = fmt::format_to_n(digits.data(), digits.size(), format, values...);
    return text.add(std::string_view{digits.data(), written.out});
}

} // namespace

Text& Text::add(std::string_view words) {
    std::size_t count = min(words.size(), bytes_.size() - size_);
    while (count > 0 && count < words.size() && continues_character(words[count])) --count;
    size_ = static_cast<std::uint8_t>(size_ + words.copy(bytes_.data() + size_, count));
    return *this;
}

Text& Text::add(Padded number) {
    return add_formatted(*this, "{:0{}}", number.value, clamp(number.digits, 1, 40));
}

Text& Text::add(Fixed number) {
    return add_formatted(*this, "{:.{}f}", number.value, clamp(number.decimals, 0, 20));
}

} // namespace tama
