#pragma once

#include "sim/input/action_latch.hpp"
#include "sim/input/controls.hpp"

#include <tama/content.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace tama {

/// Input read from text, one event a line: `1 +left`, `20 pointer 400 300`, `30 -2:fire`.
class Script {
public:
    /// Throws `Error` with the line and cause.
    Script(File file, const Controls& controls);

    /// The input of the next update; the first call is for update 1.
    const InputFrame& next();

    /// The update that sees the last event; 0 if there is none.
    std::int64_t last_tick() const { return events_.empty() ? 0 : events_.back().tick; }

private:
    struct Event {
        std::int64_t tick = 0;
        int line = 0;
        std::optional<Vec2> pointer;
        int player = 0;
        Action action = Action::left;
        bool held = false;
    };

    static Event parse_event(std::string_view line, const Place& place, const Controls& controls);

    std::vector<Event> events_;
    std::size_t played_ = 0;
    std::int64_t tick_ = 0;
    ActionLatch latch_;
    InputFrame frame_;
};

} // namespace tama
