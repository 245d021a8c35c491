// Tennis: a match against the computer or a friend, or the solo game against a wall.
#pragma once

#include "duel.hpp"
#include "light.hpp"
#include "solo.hpp"
#include "title.hpp"

#include <tennis_assets.hpp>

#include <variant>

namespace tennis {

// clang-format off
inline constexpr std::array<tama::Binding, 7> controls = [] {
    using enum tama::Key;
    using tama::Action;
    constexpr auto latch = tama::Fallback::latch;
    return std::array<tama::Binding, 7>{{
        {.action = Action::left, .keys = {left, z}, .fallback = latch},
        {.action = Action::right, .keys = {right, c}, .fallback = latch},
        {.action = Action::down, .keys = {down, x}}, // to stop, in a terminal with no releases
        {.action = Action::left, .keys = {a}, .fallback = latch, .player = away},
        {.action = Action::right, .keys = {d}, .fallback = latch, .player = away},
        {.action = Action::down, .keys = {s}, .player = away},
        {.action = Action::fire, .keys = {w}, .player = away},
    }};
}();
// clang-format on

struct Game {
    using Options = tennis::Options;
    using Title = tennis::Title;

    static constexpr tama::Info info{
        .name = "tennis",
        .title = "Tennis",
        .tagline = "Serve, spin and smash, or face the wall",
        .help = "{left}/{right} or pointer: move\n"
                "{fire}/click: serve, smash",
        .field = court.size(),
        .accent = felt,
        .controls = controls,
        .assets = &tennis_assets,
        .look = {.side = tama::Side::middle, .ink = night, .text = chalk, .veil = 0.9F},
        .actions = {tama::Action::fire},
    };

    Game(tama::Setup& setup, const Options& options);

    void update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    void loops(tama::Loops& out) const;
    void bot(tama::Controller& hands) const;
    void inspect(tama::Inspector& out) const;
    std::int64_t score() const;
    bool over() const;
    tama::Text outcome() const;

    using Mode = std::variant<Solo, Duel>;
    Mode mode;
    tama::Saved<Progress> saved;
};

} // namespace tennis
