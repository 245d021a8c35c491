#include "content/font/composition.hpp"

#include "base/utf8.hpp"
#include "platform/unicode.hpp"

namespace tama {
namespace {

bool joins_the_one_before(char32_t code) {
    if (code < 0x300 || is_plainly_narrow(code)) return false;
    if (code >= 0x1161 && code <= 0x11c2) return true; // Hangul's vowels and final consonants
    return character_kind(code) == CharacterKind::mark;
}

} // namespace

Cluster::Cluster(std::string_view& text) {
    const std::string_view whole = text;
    const Character first = take_character(text);
    codes_[0] = static_cast<std::int32_t>(first.code);
    std::size_t characters = 1;
    for (std::string_view rest = text;
         first.valid && characters < most_characters && !rest.empty() &&
         joins_the_one_before(take_character(rest).code);
         text = rest)
        ++characters;
    if (characters == 1) return;
    const std::string_view taken = whole.substr(0, whole.size() - text.size());
    size_ = normalise(taken, NormalForm::composed, codes_).value_or(1);
}

void compose(std::string_view text, std::string& out) {
    while (!text.empty()) {
        const Cluster cluster{text};
        for (const std::int32_t code : cluster.codes())
            append_character(out, static_cast<char32_t>(code));
    }
}

} // namespace tama
