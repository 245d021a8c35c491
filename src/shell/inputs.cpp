#include "shell/inputs.hpp"

namespace tama {

Controls menu_controls() {
    static constexpr std::array<Binding, 5> bindings{{
        {.action = menu_action::confirm,
         .keys = {Key::enter, Key::keypad_enter, Key::z, Key::space}},
        {.action = menu_action::back, .keys = {Key::mouse_right}},
        {.action = menu_action::escape, .name = "escape", .keys = {Key::escape}},
        {.action = menu_action::start, .name = "start", .keys = {Key::pad_start}},
        {.action = menu_action::rewind, .name = "rewind", .keys = {Key::backspace, Key::pad_back}},
    }};
    return Controls{bindings};
}

Controls title_controls(Controls game) {
    std::vector<Key> keys{Key::enter, Key::keypad_enter, Key::pad_start};
    for (const Key key : game.keys(0, Action::fire)) keys.push_back(key);
    game.bind(0, Action::fire, std::move(keys));
    return game;
}

InputFrame DirectionRepeat::operator()(InputFrame frame) {
    constexpr int first_repeat = 24;
    constexpr int between_repeats = 6;
    constexpr std::uint32_t directions = InputFrame::bit(Action::down) * 2 - 1;
    std::uint32_t& held = frame.players[0].held;
    held_ticks_ = (held & directions) != 0 ? held_ticks_ + 1 : 0;
    if (held_ticks_ >= first_repeat && held_ticks_ % between_repeats == 0) held &= ~directions;
    return frame;
}

} // namespace tama
