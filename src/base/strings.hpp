// Small pieces of text handling that several file formats share.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>
#endif

namespace tama {

/// Equal but for ASCII letter case.
bool same_word(std::string_view a, std::string_view b);

/// With ASCII capitals made small, in any locale.
std::string lower_case(std::string_view text);

/// Without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

/// The pieces between any of the `separators`, empty ones too.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Without the byte order mark that some editors put first.
std::string_view without_bom(std::string_view text);

/// The lines of a UTF-8 file with any kind of line end, less a byte order mark.
std::vector<std::string_view> lines_of(std::string_view text);

/// The order in which people list files: `2` before `10`, letter case aside.
bool natural_less(std::string_view a, std::string_view b);

/// Reads a number such as `-12.5`, of at most seven digits and with no exponent, exactly. Gives its
/// end, or null for any other text.
const char* read_short_decimal(const char* first, const char* last, float& value);

/// `std::from_chars`, also for the floating-point types where the standard library lacks those.
template <class Number>
std::from_chars_result read_number(const char* first, const char* last, Number& value) {
#ifndef __cpp_lib_to_chars
    if constexpr (std::is_floating_point_v<Number>) {
        if constexpr (std::is_same_v<Number, float>) { // so that a page need not fetch the tables
            if (const char* end = read_short_decimal(first, last, value)) return {end, {}};
        }
        const auto [end, error] = fast_float::from_chars(first, last, value);
        return {end, error};
    } else
#endif
        return std::from_chars(first, last, value);
}

/// The number that is all of `text`, in any locale.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const auto [end, error] = read_number(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

} // namespace tama
