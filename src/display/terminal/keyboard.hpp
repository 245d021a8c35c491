#pragma once

#include "display/event.hpp"
#include "display/terminal/decoder.hpp"

#include <array>
#include <bitset>
#include <string>
#include <vector>

namespace tama::terminal {

/// Turns key reports into events. A terminal may claim to report releases and not do it, which
/// would leave keys stuck, so they are taps until one release has been seen.
class Keyboard {
public:
    void add(KeyReport report, std::vector<Event>& events);

    /// Releases will be missed, as when another window has the focus.
    void forget() { down_.reset(); }

    bool reports_releases() const { return reports_releases_; }

    /// What the layout prints on a key that has been pressed; empty for the US name.
    std::string label(Key key) const;

private:
    std::bitset<256> down_;
    std::array<char32_t, 256> legends_{};
    bool reports_releases_ = false;
};

} // namespace tama::terminal
