#include "base/utf8.hpp"

#include <tama/style.hpp>

namespace tama {

std::string_view take_line(const Canvas& canvas, std::string_view& words, float width,
                           const TextStyle& look) {
    constexpr std::size_t longest = 1000; // keeps a huge text from being measured over and over
    std::string_view line = words.substr(0, min(words.substr(0, longest).find('\n'), longest));
    while (line.size() > 1 && canvas.measure(line, look).x > width + 0.01F) {
        const std::size_t space = line.rfind(' ');
        // A long path, or Japanese, has no space to break at, so it is cut between characters.
        std::size_t cut = space != std::string_view::npos && space > 0 ? space : line.size() - 1;
        while (cut > 0 && continues_character(line[cut])) --cut;
        if (cut == 0) break;
        line = line.substr(0, cut);
    }
    words.remove_prefix(line.size());
    if (words.starts_with(' ') || words.starts_with('\n')) words.remove_prefix(1);
    return line;
}

} // namespace tama
