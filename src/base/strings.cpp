#include "base/strings.hpp"

#include <algorithm>

namespace tama {
namespace {

unsigned char small_letter(char letter) {
    return static_cast<unsigned char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool is_decimal_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Takes the digits off the front of `text`, and returns them without leading zeros.
std::string_view take_digits(std::string_view& text) {
    std::string_view digits =
        text.substr(0, std::ranges::find_if_not(text, is_decimal_digit) - text.begin());
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

} // namespace

bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, small_letter, small_letter);
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) letter = static_cast<char>(small_letter(letter));
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (;;) {
        const std::size_t end = text.find_first_of(separators);
        pieces.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return pieces;
        text.remove_prefix(end + 1);
    }
}

std::string_view without_bom(std::string_view text) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    return text;
}

std::vector<std::string_view> lines_of(std::string_view text) {
    text = without_bom(text);
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

const char* read_short_decimal(const char* first, const char* last, float& value) {
    const bool negative = first < last && *first == '-';
    const char* at = first + int{negative};
    int count = 0;
    float digits = 0; // both are exact, so the division rounds once
    float scale = 1;
    for (bool past_point = false; at < last; ++at) {
        if (*at == '.' && !past_point) {
            past_point = true;
        } else if (is_decimal_digit(*at)) {
            if (++count > 7) return nullptr;
            digits = digits * 10 + static_cast<float>(*at - '0');
            if (past_point) scale *= 10;
        } else {
            break;
        }
    }
    if (count == 0 || (at < last && small_letter(*at) == 'e')) return nullptr;
    value = (negative ? -digits : digits) / scale;
    return at;
}

bool natural_less(std::string_view a, std::string_view b) {
    const bool tie_break = a < b;
    while (!a.empty() && !b.empty()) {
        if (is_decimal_digit(a.front()) && is_decimal_digit(b.front())) {
            const std::string_view left = take_digits(a);
            const std::string_view right = take_digits(b);
            if (left.size() != right.size()) return left.size() < right.size();
            if (left != right) return left < right;
        } else if (small_letter(a.front()) != small_letter(b.front())) {
            return small_letter(a.front()) < small_letter(b.front());
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? tie_break : a.empty();
}

} // namespace tama
