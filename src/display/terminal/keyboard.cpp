#include "display/terminal/keyboard.hpp"

#include <utf8proc.h>

namespace tama::terminal {

void Keyboard::add(KeyReport report, std::vector<Event>& events) {
    const auto index = static_cast<std::size_t>(report.key);
    const bool down = report.phase != KeyReport::Phase::release;
    if (report.legend != 0) legends_[index] = report.legend;

    if (!reports_releases_ && !down) {
        reports_releases_ = true;
        for (std::size_t other = 0; other < down_.size(); ++other) {
            if (!down_[other] || other == index) continue;
            events.emplace_back(KeyChange{static_cast<Key>(other), true});
        }
    }
    if (!reports_releases_) {
        events.emplace_back(KeyTap{report.key});
    } else if (!down || !down_[index]) {
        events.emplace_back(KeyChange{report.key, down});
    }
    down_[index] = down;
}

std::string Keyboard::label(Key key) const {
    const auto index = static_cast<std::size_t>(key);
    if (index >= legends_.size()) return {};
    const utf8proc_int32_t capital =
        utf8proc_toupper(static_cast<utf8proc_int32_t>(legends_[index]));
    const bool printed = capital > ' ' && utf8proc_charwidth(capital) > 0 &&
                         utf8proc_category(capital) != UTF8PROC_CATEGORY_CO;
    if (!printed) return {};
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(), bytes.begin() + utf8proc_encode_char(capital, bytes.data())};
}

} // namespace tama::terminal
