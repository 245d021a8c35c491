#pragma once

#include <tama/action.hpp>
#include <tama/key.hpp>
#include <tama/math.hpp>
#include <tama/random.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace tama {

struct Camera;

/// How a key holds its action in a terminal that never says when keys come up.
enum class Fallback : std::uint8_t {
    timeout, ///< held for a moment after each press or repeat
    latch,   ///< a direction, held until another direction is pressed
    toggle,  ///< each press switches it on or off
};

/// Adds an action or changes its keys. Keys named here are taken from the standard actions.
struct Binding {
    Action action = Action::left;
    std::string_view name{};   ///< for scripts and settings; only own actions need one
    std::array<Key, 6> keys{}; ///< with no key, or no pad button, the standard ones stay
    Fallback fallback = Fallback::timeout;
    int player = 0;         ///< counted from 0
    bool every_pad = false; ///< its pad buttons do the same for each of the other players
};

/// Everything that the players do in one tick, in whole numbers. A replay is a list of these.
struct InputFrame {
    static constexpr int stick_range = 127;
    static constexpr int pointer_steps = 16; ///< to a field unit
    static constexpr int wheel_steps = 120;  ///< to a notch

    struct Player {
        std::uint32_t held = 0; ///< one bit for each action
        std::int8_t stick_x = 0;
        std::int8_t stick_y = 0;
        std::int8_t right_stick_x = 0;
        std::int8_t right_stick_y = 0;
        std::int8_t left_trigger = 0; ///< from 0 to `stick_range`
        std::int8_t right_trigger = 0;
        bool present = false;     ///< the first player always is, whatever this says
        bool has_pointer = false; ///< the player aims with the pointer
        Vec2i pointer{};          ///< replays keep one for each player, but no device has one

        /// The bits of the directions that the stick is pushed far enough to hold.
        std::uint32_t pushed() const;

        friend constexpr bool operator==(const Player&, const Player&) = default;
    };

    std::array<Player, max_players> players{};
    Vec2i pointer{};
    bool has_pointer = false;     ///< false until the pointer is used, and after a menu
    std::array<char, 15> typed{}; ///< the UTF-8 typed in this tick, then zeros
    Vec2i wheel{};                ///< turned in this tick, in 120ths of a notch

    static constexpr std::uint32_t bit(Action action) { return 1U << static_cast<int>(action); }

    /// Puts the pointer at a position in field units.
    void point_at(Vec2 position);

    /// Sets a player's stick; each axis is -1 to 1.
    void tilt(int player, Vec2 stick);

    /// The same for the right stick. Tilting it takes the player's aim from the pointer.
    void tilt_right(int player, Vec2 stick);

    /// Sets a player's triggers, each 0 to 1.
    void pull(int player, float left, float right);

    /// Adds to the wheel's turn in this tick.
    void turn_wheel(Vec2 notches);

    /// Adds as many whole characters as there is room for, up to a line's end; gives the rest.
    std::string_view type(std::string_view text);

    /// What stays when all hands let go: the pointer, and who is there.
    InputFrame at_rest() const;

    friend constexpr bool operator==(const InputFrame&, const InputFrame&) = default;
};

/// One player's input in this tick.
class Input {
public:
    Input() = default;
    Input(const InputFrame& before, const InputFrame& now, int player = 0, Vec2 field = {640, 480});

    bool held(Action action) const { return (now_ & InputFrame::bit(action)) != 0; }

    /// Held in this tick and not in the last.
    bool pressed(Action action) const { return (now_ & ~before_ & InputFrame::bit(action)) != 0; }

    /// Held in the last tick and not in this.
    bool released(Action action) const { return (before_ & ~now_ & InputFrame::bit(action)) != 0; }

    /// Each axis from -1 to 1: the stick if it is tilted, else the keys. Opposite keys cancel.
    Vec2 axes() const;

    /// `axes()`, no longer than 1, so that diagonals are not faster.
    Vec2 direction() const;

    /// The point of the world that the pointer is over, in `canvas.through(camera)`.
    Vec2 pointer_through(const Camera& camera) const;

    /// Where the player aims from this place, with length 1: along the right stick, or at the
    /// pointer if that was used last. Zero while neither is in use.
    Vec2 aim(Vec2 from) const { return aim_along(pointer - from); }

    /// The same from a place in the world that `camera` shows.
    Vec2 aim(Vec2 from, const Camera& camera) const;

    Vec2 stick{}; ///< each axis from -1 to 1
    Vec2 right_stick{};
    float left_trigger = 0; ///< from 0 to 1
    float right_trigger = 0;
    Vec2 wheel{}; ///< notches turned in this tick, y as if scrolling down; touchpads give fractions
    Vec2 pointer{};             ///< in field units; it may lie outside the field
    bool pointer_moved = false; ///< since the last tick
    bool present =
        false; ///< the first player; another with a pad, or once one of their keys is pressed

private:
    Vec2 aim_along(Vec2 to_pointer) const;

    bool has_pointer_ = false;
    Vec2 field_{};
    std::uint32_t before_ = 0;
    std::uint32_t now_ = 0;
};

/// A bot's hands. Nothing is held unless the bot holds it again in this tick.
class Controller {
public:
    /// `next_tick` is the number of the update that will see this input.
    Controller(const InputFrame& last, std::int64_t next_tick, std::uint64_t seed);

    void hold(Action action, int player = 0);

    /// Presses an action, letting go first if it was held in the last tick.
    void tap(Action action, int player = 0);

    /// Holds left or right, and up or down, by the signs of `direction`.
    void steer(Vec2 direction, int player = 0);

    /// Tilts the stick; each axis is -1 to 1.
    void tilt(Vec2 stick, int player = 0);

    /// Tilts the right stick all the way in this direction, of any length.
    void aim(Vec2 direction, int player = 0);

    /// Pulls the triggers, each 0 to 1.
    void pull(float left, float right, int player = 0);

    /// Moves the pointer, which the first player then aims at.
    void point_at(Vec2 position);

    void turn_wheel(Vec2 notches) { frame_.turn_wheel(notches); }

    /// Types what fits in one tick, 15 bytes, and gives the rest.
    std::string_view type(std::string_view text) { return frame_.type(text); }

    /// A player is there from their first input, or from `join`, until `leave`.
    void join(int player);
    void leave(int player) { frame_.players.at(player) = {}; }

    /// Whether the action was held in the last tick.
    bool was_held(Action action, int player = 0) const;

    const InputFrame& frame() const { return frame_; }

    std::int64_t tick; ///< the number of the update that will see this input
    Random random;     ///< the bot's own; the game's generator is out of its reach

private:
    InputFrame last_;
    InputFrame frame_;
};

} // namespace tama
