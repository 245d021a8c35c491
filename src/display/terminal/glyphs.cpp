#include "display/terminal/glyphs.hpp"

#include "base/utf8.hpp"

#include <utf8proc.h>

namespace tama::terminal {
namespace {

using CodePoint = utf8proc_int32_t;
constexpr CodePoint replacement = 0xfffd;

CodePoint take_code_point(std::string_view& text) {
    return static_cast<CodePoint>(take_character(text).code);
}

void append(Glyph& glyph, CodePoint code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const std::size_t length = utf8proc_encode_char(code, bytes.data());
    if (glyph.length + length > glyph.bytes.size()) return;
    for (std::size_t index = 0; index < length; ++index) {
        glyph.bytes[glyph.length++] = static_cast<char>(bytes[index]);
    }
}

char ascii_stand_in(CodePoint code) {
    // Pairs of a symbol and what stands for it.
    constexpr std::u32string_view symbols =
        U"←<→>↑^↓v◀<▶>▲^▼v◄<►>◂<▸>‹<›>«<»>●O○o•*·.∙.…:★*☆*♥*♦*◆*◇o■#□o▪#×x°o"
        U"─-━=═=–-—-−-│|┃|║|‘'’'“\"”\"░.▒:▀\"▔\"▄_▁_";
    for (std::size_t index = 0; index + 1 < symbols.size(); index += 2) {
        if (symbols[index] == static_cast<char32_t>(code)) return symbols[index + 1] & 0x7f;
    }
    if (code >= 0x2500 && code < 0x2580) return '+'; // box drawing
    if (code >= 0x2580 && code < 0x25a0) return '#'; // blocks

    // Accented and full-width letters start with their plain form.
    std::array<CodePoint, 20> parts{};
    const auto plain = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
    utf8proc_decompose_char(code, parts.data(), parts.size(), plain, nullptr);
    return parts[0] >= ' ' && parts[0] <= '~' ? static_cast<char>(parts[0]) : '?';
}

} // namespace

std::optional<Glyph> take_glyph(std::string_view& text, bool unicode) {
    CodePoint code = 0;
    int width = 0;
    while (width == 0) { // control codes have no width
        if (text.empty()) return {};
        code = take_code_point(text);
        width = utf8proc_charwidth(code);
    }

    Glyph glyph = Glyph::of("", width);
    if (unicode) {
        // Terminals do not agree on how to show these two.
        const utf8proc_category_t category = utf8proc_category(code);
        const bool odd = category == UTF8PROC_CATEGORY_CN || category == UTF8PROC_CATEGORY_CF;
        append(glyph, odd && width == 1 ? replacement : code);
    } else {
        append(glyph, code < 0x80 ? code : ascii_stand_in(code));
        if (width == 2) append(glyph, ' ');
    }

    for (std::string_view rest = text; !rest.empty(); text = rest) {
        const CodePoint mark = take_code_point(rest);
        if (utf8proc_category(mark) != UTF8PROC_CATEGORY_MN) break;
        // A variation selector would make some terminals draw the character wider.
        if (unicode && (mark & ~0xf) != 0xfe00) append(glyph, mark);
    }
    return glyph;
}

} // namespace tama::terminal
