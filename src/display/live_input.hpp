#pragma once

#include "sim/input/action_latch.hpp"
#include "sim/input/controls.hpp"
#include "sim/input/key_names.hpp"

#include <bitset>
#include <string>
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

    /// A press or repeat whose release will not be reported; the action's `Fallback` applies.
    void tap(Key key);

    /// `tilt` is raw; within the radius `dead_zone` (0 to 1) it counts as none.
    void stick(int pad, Vec2 tilt, float dead_zone, bool right = false);

    void pull(int pad, float left, float right);
    void turn_wheel(Vec2 notches) { unseen_.turn_wheel(notches); }

    /// What does not fit in one tick waits for the next.
    void type(char32_t character);
    void forget_text() { typed_.clear(); }

    /// The pointer takes over from a latched direction.
    void point_at(Vec2 position);

    /// The pointer keeps its place, but no tick sees it as having moved there.
    void forget_pointer_move() { frame_.has_pointer = false; }

    /// Its player is there for as long as it is.
    void add_pad(int pad);

    /// Lets go of all that this pad holds.
    void remove_pad(int pad);

    /// Lets go of everything, and forgets presses that no tick has seen.
    void release_all();

    /// Forgets presses that no tick has seen, but keeps what is held now.
    void forget_taps();

    /// Starts over with other keys, and the same pads and pointer.
    void rebind(Controls controls);

    /// Those who joined by a key have to do so again.
    void forget_joining() { joined_.reset(); }

    /// Whether the player's last input came from a pad.
    bool on_pad(int player) const { return on_pad_[player]; }

    /// The input of the next tick.
    const InputFrame& next();

private:
    /// How a `Controls::Entry` is held by taps.
    struct Tapped {
        bool held = false;
        int repeats = 0; ///< taps in a row that came as fast as those of a held key
        int ticks_since = 1 << 20;
    };

    void join_by(Key key);
    void tap(const Controls::Entry& entry, Tapped& tapped);
    void refresh();

    Controls controls_;
    std::vector<Tapped> tapped_;
    std::array<std::bitset<key_count>, max_players> down_{}; ///< the keyboard is in the first
    ActionLatch latch_;
    std::bitset<max_players> pads_;
    std::bitset<max_players> joined_; ///< by a key
    std::bitset<max_players> on_pad_;
    std::string typed_; ///< that no tick has seen
    InputFrame unseen_; ///< the wheel's turn since the last tick
    InputFrame frame_;
};

} // namespace tama
