#pragma once

#include <tama/choices.hpp>
#include <tama/menu.hpp>

namespace arcade {

/// Where the parts of the arcade's menu stand. The defaults suit a window.
struct MenuLayout {
    tama::Vec2 field{800, 480};        ///< 80 by 24 characters in the smallest terminal
    tama::Rect card{10, 60, 140, 100}; ///< the first game's picture, with its name under it
    float card_pitch = 160;
    float small_print = 14;               ///< the size of a card's words
    tama::Rect stage{10, 220, 300, 220};  ///< the chosen game's picture
    tama::Rect words{330, 220, 460, 110}; ///< its name, tagline and, if there is room, help
    tama::Choices buttons{.count = 4, .first = {330, 330, 200, 28}};
    float button_size = 17;
    bool names_keys = true;

    static MenuLayout on(tama::MenuDisplay display) {
        if (display.upright) {
            return {.field = {480, 640},
                    .card = {8, 60, 86, 66},
                    .card_pitch = 94.5F,
                    .small_print = 12,
                    .stage = {8, 182, 464, 246},
                    .words = {8, 440, 464, 50},
                    .buttons = two_by_two({8, 502, 228, 60}),
                    .button_size = 22,
                    .names_keys = false};
        }
        if (display.touch) {
            return {.stage = {10, 220, 300, 248},
                    .words = {330, 220, 460, 60},
                    .buttons = two_by_two({330, 290, 226, 85}),
                    .button_size = 24,
                    .names_keys = false};
        }
        if (display.terminal) {
            // In a larger picture some of a game's small print shows, such as figures with no
            // label.
            return {.stage = {10, 230, 300, 180},
                    .buttons = {.count = 4, .first = {330, 360, 200, 20}}};
        }
        return {};
    }

private:
    /// Left and Right choose the game, so Up and Down go through all four.
    static tama::Choices two_by_two(tama::Rect first) {
        constexpr tama::Action unused = tama::own_action(19);
        return {.count = 4,
                .first = first,
                .gap = 8,
                .columns = 2,
                .actions = {unused, unused, tama::Action::up, tama::Action::down}};
    }
};

} // namespace arcade
