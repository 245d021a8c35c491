// Foxtrot: a scrolling platformer for one player, or two on one keyboard.
#pragma once

#include "assets.hpp"
#include "level.hpp"

#include <array>

namespace foxtrot {

/// The card before a level.
struct Intro {
    int ticks_left = 70;

    void update(tama::Tick& tick, tama::Scenes<Shared>& scenes);
    void draw(tama::Canvas& canvas, const Shared& shared) const;
};

/// The banner over a level that has been won.
struct Cleared {
    static constexpr bool overlay = true;
    int bonus = 0;
    int ticks_left = 120;

    void update(tama::Tick& tick, tama::Scenes<Shared>& scenes);
    void draw(tama::Canvas& canvas, const Shared& shared) const;
};

// Where a terminal never says that a key came up, a fox runs on until it is turned or stopped.
inline constexpr auto controls = [] {
    using enum tama::Action;
    using tama::Key;
    constexpr auto latch = tama::Fallback::latch;
    return std::to_array<tama::Binding>({
        {.action = left, .fallback = latch},
        {.action = right, .fallback = latch},
        {.action = jump, .name = "jump", .keys = {Key::up, Key::space, Key::pad_a}},
        {.action = left, .keys = {Key::a}, .fallback = latch, .player = 1},
        {.action = right, .keys = {Key::d}, .fallback = latch, .player = 1},
        {.action = down, .keys = {Key::s}, .player = 1},
        {.action = jump, .keys = {Key::w, Key::pad_a}, .player = 1},
    });
}();

struct Game {
    static constexpr tama::Info info{
        .name = "foxtrot",
        .title = "Foxtrot",
        .tagline = "Two foxes, one flag",
        .help = "Red fox: {left} {right} run, {jump} jumps\n"
                "Blue fox: {2:left} {2:right} run, {2:jump} joins and jumps",
        .accent = tama::orange,
        .controls = controls,
        .assets = &assets,
    };

    struct Options {
        int lives = 5;
        tama::Path levels;

        void declare(tama::OptionList& list) {
            list.number("lives", lives, 1, 9, "Lives, which the foxes share");
            list.path("levels", levels, "A level of your own, or a folder of them");
        }
    };

    Game(tama::Setup& setup, const Options& options);

    void update(tama::Tick& tick) { scenes.update(tick); }
    void draw(tama::Canvas& canvas) const { scenes.draw(canvas); }
    int score() const { return scenes.shared.score; }
    bool over() const { return scenes.shared.over; }
    tama::Music music() const { return scenes.top<Level>() ? theme : tama::Music{}; }
    void inspect(tama::Inspector& out) const;
    void bot(tama::Controller& controller) const;

    tama::Scenes<Shared> scenes;
    tama::Music theme;
};

} // namespace foxtrot
