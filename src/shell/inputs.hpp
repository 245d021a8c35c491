#pragma once

#include "display/event.hpp"
#include "display/live_input.hpp"

namespace tama {

/// The shell's own actions, besides the directions and `click`.
namespace menu_action {
inline constexpr Action confirm = Action::fire; ///< Enter, Z, Space, pad A
inline constexpr Action back = Action::bomb;    ///< pad B, the right mouse button
inline constexpr Action escape = own_action(0); ///< Esc
inline constexpr Action start = own_action(1);  ///< a pad's Start, Pause
inline constexpr Action rewind = own_action(2); ///< Backspace, a pad's Back
} // namespace menu_action

/// Whether the player asked to close this screen.
inline bool wants_out(const Input& input) {
    return input.pressed(menu_action::escape) || input.pressed(menu_action::back);
}

/// Whose keys they are.
enum class Focus : std::uint8_t {
    menu,   ///< with its blips
    viewer, ///< the shell's too, but silent
    title,  ///< a game's own title
    game,
};

/// What people do, as the menus, a game's own title and the game each see it. A key has one meaning
/// at a time: one that the game binds is not the shell's while the game has the focus.
class Inputs {
public:
    Inputs();

    void bind(Controls controls);

    /// The game's, as the player has chosen them.
    const Controls& controls() const { return controls_; }

    /// Makes the first pad this player, counted from 0. The others follow, and wrap round.
    void seat_pads(int first_player);
    int pad_of(int player) const { return (player + max_players - first_pad_) % max_players; }

    /// Call it before events are given, whenever the screens have changed.
    void focus_on(Focus focus);

    /// Each is true if the key is the shell's.
    bool key(const KeyChange& change);
    bool tap(Key key);

    void point_at(Vec2 position);
    void stick(const StickMove& move, float dead_zone);
    void pull(const TriggerMove& move);
    void turn_wheel(Vec2 notches);
    void type(char32_t character);
    void add_pad(int pad);
    void remove_pad(int pad);
    void lose_focus();

    /// While a game takes text, the keys that type are neither its actions nor the shell's.
    void set_typing(bool on);

    /// Says that the player has lost sight or hold of the game.
    void interrupt() { interrupted_ = true; }

    /// One tick's worth, for the screens.
    struct Turn {
        InputFrame before;
        InputFrame now;
        Key key = Key::none; ///< pressed in this tick, for screens that take any key
        bool interrupted = false;
    };
    Turn next_turn();

    /// Whether a key of the menus is held.
    bool active() const { return menu_frame_.players[0].held != 0; }
    bool using_pad() const { return using_pad_; }

    LiveInput title;
    LiveInput game;

private:
    bool pressed(Key key);
    int seat_of(int pad) const { return (pad + first_pad_) % max_players; }

    /// A touch screen's sticks come as a pad that is not plugged in, and stay the first player's.
    int player_of(int pad) const { return pads_[pad] ? seat_of(pad) : pad; }

    Controls controls_;
    LiveInput menu_;
    InputFrame menu_frame_;
    std::vector<Key> waiting_keys_;
    Focus focus_ = Focus::menu;
    std::bitset<max_players> pads_; ///< that are plugged in
    int first_pad_ = 0;
    int direction_ticks_ = 0;
    bool using_pad_ = false;
    bool touching_menu_ = false; ///< a finger or click came down on a menu, and is still down
    bool interrupted_ = false;
    bool typing_ = false;
};

} // namespace tama
