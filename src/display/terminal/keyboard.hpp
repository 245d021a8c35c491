#pragma once

#include "display/event.hpp"
#include "display/terminal/decoder.hpp"

#include <array>
#include <bitset>
#include <string>
#include <vector>

namespace tama::terminal {

/// Turns key reports into events. A terminal may claim to report releases and not do it, or
/// do it only for some keys, which would leave them stuck. So all are taps until one release has
/// been seen, and a key that comes as a plain character is one until its own has.
class Keyboard {
public:
    void add(KeyReport report, std::vector<Event>& events);

    /// Releases will be missed, as when another window has the focus.
    void forget() { down_.reset(); }

    bool reports_releases() const { return released_.any() && tapped_.none(); }

    /// What the layout prints on a key that has been pressed; empty for the US name.
    std::string label(Key key) const;

private:
    void release(Key key, std::vector<Event>& events);

    std::bitset<256> down_;
    std::bitset<256> released_; ///< keys whose release has been seen
    std::bitset<256> tapped_;   ///< keys that seem to have none
    std::array<char32_t, 256> legends_{};
};

} // namespace tama::terminal
