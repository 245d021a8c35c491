#include "shell/inputs.hpp"

#include <algorithm>
#include <utility>

namespace tama {
namespace {

/// They cannot be rebound, so no setting can lock a player out.
constexpr std::array<Binding, 5> menu_bindings{{
    {.action = menu_action::confirm, .keys = {Key::enter, Key::keypad_enter, Key::z, Key::space}},
    {.action = menu_action::back, .keys = {Key::mouse_right}},
    {.action = menu_action::escape, .name = "escape", .keys = {Key::escape}},
    {.action = menu_action::start, .name = "start", .keys = {Key::pad_start, Key::pause}},
    {.action = menu_action::rewind, .name = "rewind", .keys = {Key::backspace, Key::pad_back}},
}};

} // namespace

Inputs::Inputs() : menu_(Controls{menu_bindings}) {}

void Inputs::bind(Controls controls) {
    // People reach for Enter in any menu, a game's own too, so it is `fire` where it is free.
    const auto also_fire = [&controls](Key key) {
        if (controls.binds(key)) return;
        const auto bound = controls.keys(0, Action::fire);
        std::vector<Key> keys{bound.begin(), bound.end()};
        keys.push_back(key);
        controls.bind(0, Action::fire, std::move(keys));
    };
    controls_ = controls;
    also_fire(Key::enter);
    also_fire(Key::keypad_enter);
    if (controls != game.controls()) game.rebind(controls);
    also_fire(Key::pad_start);
    controls.remove_latches();
    if (controls != title.controls()) title.rebind(controls);
}

void Inputs::seat_pads(int first_player) {
    if (std::exchange(first_pad_, first_player) == first_player) return;
    for (LiveInput* input : {&title, &game}) {
        for (int pad = 0; pad < max_players; ++pad)
            pads_[pad] ? input->add_pad(seat_of(pad)) : input->remove_pad(seat_of(pad));
        input->release_all();
    }
}

void Inputs::focus_on(Focus focus) {
    // What is pressed on one screen is not meant for the next.
    if (focus != Focus::game || focus_ != focus) {
        game.forget_taps();
        game.forget_pointer_move();
    }
    if (focus != Focus::title || focus_ != focus) title.forget_taps();
    focus_ = focus;
}

bool Inputs::key(const KeyChange& change) {
    const auto [key, down, pad] = change;
    if (down && typing_ && is_typing_key(key)) return false;
    const bool is_shells = !down || pressed(key);
    if (down && focus_ == Focus::title && !controls_.binds(key)) title.release_rivals(key);
    if (key == Key::mouse_left) touching_menu_ = down && focus_ != Focus::game;
    title.key(key, down); // any pad works a title, or a menu
    if (down && is_shells) menu_.release_rivals(key);
    if (is_shells) menu_.key(key, down);

    // What is pressed in a menu must not fire a shot as it closes. Releases always count.
    const auto is_for = [&](Action action) {
        return std::ranges::count(menu_.controls().keys(0, action), change.key) > 0;
    };
    const bool answers_menu =
        is_for(menu_action::confirm) || is_for(menu_action::back) || is_for(Action::click);
    if (!down || focus_ == Focus::game || !answers_menu) game.key(key, down, player_of(pad));
    return is_shells;
}

bool Inputs::tap(Key key) {
    if (typing_ && is_typing_key(key)) return false;
    const bool is_shells = pressed(key);
    for (const bool down : {true, false}) {
        title.key(key, down);
        if (is_shells) menu_.key(key, down);
    }
    if (focus_ == Focus::game) game.tap(key);
    return is_shells;
}

bool Inputs::pressed(Key key) {
    constexpr std::size_t most_waiting = 16;
    using_pad_ = is_pad_button(key);
    // A title is left by the menus' own buttons for going back, though a game has uses for them.
    const bool goes_back = key == Key::pad_b || key == Key::mouse_right;
    const bool is_games =
        controls_.binds(key) && (focus_ == Focus::game || (focus_ == Focus::title && !goes_back));
    if (!is_games && waiting_keys_.size() < most_waiting) waiting_keys_.push_back(key);
    return !is_games;
}

void Inputs::point_at(Vec2 position) {
    for (LiveInput* input : {&menu_, &title, &game}) input->point_at(position);
    if (touching_menu_) game.forget_pointer_move();
}

void Inputs::stick(const StickMove& move, float dead_zone) {
    menu_.stick(0, move.tilt, dead_zone, move.right);
    title.stick(0, move.tilt, dead_zone, move.right);
    game.stick(player_of(move.pad), move.tilt, dead_zone, move.right);
}

void Inputs::pull(const TriggerMove& move) {
    title.pull(0, move.left, move.right);
    game.pull(player_of(move.pad), move.left, move.right);
}

void Inputs::turn_wheel(Vec2 notches) {
    for (LiveInput* input : {&menu_, &title, &game}) input->turn_wheel(notches);
}

void Inputs::type(char32_t character) {
    if (typing_) (focus_ == Focus::title ? title : game).type(character);
}

void Inputs::set_typing(bool on) {
    typing_ = on;
    for (LiveInput* input : {&title, &game}) input->forget_text();
}

void Inputs::add_pad(int pad) {
    pads_.set(pad);
    for (LiveInput* input : {&title, &game}) input->add_pad(seat_of(pad));
}

void Inputs::remove_pad(int pad) {
    menu_.remove_pad(0);
    title.remove_pad(0);
    pads_.reset(pad);
    for (LiveInput* input : {&title, &game}) input->remove_pad(seat_of(pad));
    if (using_pad_) interrupt();
}

void Inputs::lose_focus() {
    for (LiveInput* input : {&menu_, &title, &game}) input->release_all();
    touching_menu_ = false;
    interrupt();
}

Inputs::Turn Inputs::next_turn() {
    Turn turn{menu_frame_, menu_.next(), Key::none, std::exchange(interrupted_, false)};
    if (!waiting_keys_.empty()) {
        turn.key = waiting_keys_.front();
        waiting_keys_.erase(waiting_keys_.begin());
    }

    // A held direction is pressed again and again, as in any list.
    constexpr int first_repeat = 24;
    constexpr int between_repeats = 6;
    constexpr std::uint32_t directions = InputFrame::bit(Action::down) * 2 - 1;
    std::uint32_t& held = turn.now.players[0].held;
    direction_ticks_ = (held & directions) != 0 && focus_ != Focus::game ? direction_ticks_ + 1 : 0;
    if (direction_ticks_ >= first_repeat && direction_ticks_ % between_repeats == 0)
        held &= ~directions;
    menu_frame_ = turn.now;
    return turn;
}

} // namespace tama
