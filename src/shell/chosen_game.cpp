#include "shell/chosen_game.hpp"

#include "sim/input/key_names.hpp"

#include <algorithm>

namespace tama {

Controls chosen_controls(const Info& game, Settings& settings) {
    Controls controls{game.controls};
    settings.apply_keys(game.name, controls);
    return controls;
}

std::string local_key_name(const Display& display, Key key) {
    const std::string label = display.key_label(key);
    return label.empty() ? key_name(key) : label;
}

std::string action_label(const Controls& controls, Action action, const Display& display, bool pad,
                         int player) {
    if (display.touched() && player == 0) return std::string{controls.name(action)};
    const auto keys = controls.keys(player, action);
    if (keys.empty()) return "?";
    const auto fitting = std::ranges::find(keys, pad, is_pad_button);
    return local_key_name(display, fitting == keys.end() ? keys.front() : *fitting);
}

std::string filled_help(const Info& game, const Controls& controls, const Display& display,
                        bool pad) {
    std::string help{game.help};
    for (std::size_t open = help.find('{'); open != std::string::npos;
         open = help.find('{', open + 1)) {
        const std::size_t length = help.find('}', open) - open;
        std::string name = help.substr(open + 1, length - 1);
        int player = 0;
        if (name.size() > 2 && name[1] == ':' && name[0] >= '1' && name[0] < '1' + max_players) {
            player = name[0] - '1';
            name.erase(0, 2);
        }
        if (const auto action = controls.action_named(name)) {
            help.replace(open, length + 1, action_label(controls, *action, display, pad, player));
        }
    }
    return help;
}

} // namespace tama
