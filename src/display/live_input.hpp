#pragma once

#include "sim/input/action_latch.hpp"
#include "sim/input/controls.hpp"
#include "sim/input/key_names.hpp"

#include <bitset>
#include <vector>

namespace tama {

/// Turns what people do with keys, pads and the pointer into one `InputFrame` a tick.
class LiveInput {
public:
    explicit LiveInput(Controls controls = Controls{});

    const Controls& controls() const { return controls_; }

    /// `pad` only matters for a pad's button.
    void key(Key key, bool down, int pad = 0);

    /// Lets go of the other keys of this key's actions, so that its press counts as a new one.
    void release_rivals(Key key);

    /// Whether the key holds any action.
    bool binds(Key key) const;

    /// A press or repeat whose release will not be reported; the action's `Fallback` applies.
    void tap(Key key);

    /// `tilt` is raw; within the radius `dead_zone` (0 to 1) it counts as none.
    void stick(int pad, Vec2 tilt, float dead_zone);

    /// The pointer takes over from a latched direction.
    void point_at(Vec2 position);

    /// Lets go of all that this pad holds.
    void remove_pad(int pad);

    /// Lets go of everything, and forgets presses that no tick has seen.
    void release_all();

    /// Forgets presses that no tick has seen, but keeps what is held now.
    void forget_taps();

    /// The input of the next tick.
    const InputFrame& next();

private:
    /// How a `Controls::Entry` is held by taps.
    struct Tapped {
        bool held = false;
        int repeats = 0; ///< taps in a row that came as fast as those of a held key
        int ticks_since = 1 << 20;
    };

    bool stick_holds(const Controls::Entry& entry) const;
    void tap(const Controls::Entry& entry, Tapped& tapped);
    void refresh();

    Controls controls_;
    std::vector<Tapped> tapped_;
    std::array<std::bitset<key_count>, max_players> down_{}; ///< the keyboard is in the first
    ActionLatch latch_;
    InputFrame frame_;
};

} // namespace tama
