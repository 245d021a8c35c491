#include "display/terminal/keyboard.hpp"

#include "base/utf8.hpp"

#include <utf8proc.h>

namespace tama::terminal {

void Keyboard::add(KeyReport report, std::vector<Event>& events) {
    const auto index = static_cast<std::size_t>(report.key);
    if (report.legend != 0) legends_[index] = report.legend;
    if (report.phase == KeyReport::Phase::release) return release(report.key, events);

    // A second press with no release between shows that this key has none.
    const bool again = down_[index] && report.phase == KeyReport::Phase::press;
    if (!released_[index] && (report.plain || again)) tapped_[index] = true;

    if (released_.none() || tapped_[index]) {
        if (down_[index] && released_.any()) events.emplace_back(KeyChange{report.key, false});
        events.emplace_back(KeyTap{report.key});
    } else if (!down_[index]) {
        events.emplace_back(KeyChange{report.key, true});
    }
    down_[index] = !tapped_[index];
}

void Keyboard::release(Key key, std::vector<Event>& events) {
    const auto index = static_cast<std::size_t>(key);
    down_[index] = false;
    if (released_.none()) {
        for (std::size_t other = 0; other < down_.size(); ++other) {
            if (down_[other]) events.emplace_back(KeyChange{static_cast<Key>(other), true});
        }
    }
    released_[index] = true;
    tapped_[index] = false;
    events.emplace_back(KeyChange{key, false});
}

std::string Keyboard::label(Key key) const {
    const auto index = static_cast<std::size_t>(key);
    if (index >= legends_.size()) return {};
    const utf8proc_int32_t capital =
        utf8proc_toupper(static_cast<utf8proc_int32_t>(legends_[index]));
    const bool printed = capital > ' ' && utf8proc_charwidth(capital) > 0 &&
                         utf8proc_category(capital) != UTF8PROC_CATEGORY_CO;
    std::string letter;
    if (printed) append_character(letter, static_cast<char32_t>(capital));
    return letter;
}

} // namespace tama::terminal
