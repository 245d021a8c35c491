// Danmaku: a bullet-hell shooter made of shapes and scenes.
#pragma once

#include "palette.hpp"
#include "scenes.hpp"
#include "title.hpp"

#include <danmaku_assets.hpp>
#include <tama/game.hpp>

namespace danmaku {

/// Two at one keyboard take a side each, so the first also has keys beside the arrows.
inline constexpr auto controls = [] {
    using tama::Action, tama::Binding, tama::Key;
    constexpr auto toggle = tama::Fallback::toggle;
    return std::array{
        Binding{
            .action = Action::fire, .keys = {Key::z, Key::space, Key::slash}, .fallback = toggle},
        Binding{.action = Action::bomb, .keys = {Key::x, Key::period}},
        Binding{.action = Action::slow, .fallback = toggle},
        Binding{.action = start_action, .name = "start", .keys = {Key::s, Key::enter}},
        Binding{.action = Action::left, .keys = {Key::a}, .player = 1},
        Binding{.action = Action::right, .keys = {Key::d}, .player = 1},
        Binding{.action = Action::up, .keys = {Key::w}, .player = 1},
        Binding{.action = Action::down, .keys = {Key::s}, .player = 1},
        Binding{.action = Action::fire, .keys = {Key::f}, .fallback = toggle, .player = 1},
        Binding{.action = Action::bomb, .keys = {Key::g}, .player = 1},
        Binding{.action = Action::slow, .keys = {Key::h}, .fallback = toggle, .player = 1},
    };
}();

struct Game {
    using Options = danmaku::Options;
    using Title = danmaku::Title;

    static constexpr tama::Info info{
        .name = "danmaku",
        .title = "Danmaku",
        .tagline = "Only the centre of your ship can be hit",
        .help = "{left} {right} {up} {down}, or drag\n{fire}: shoot   {slow}: go slowly\n"
                "{bomb}: bomb, even when just hit",
        .field = {640, 480},
        .accent = palette::accent,
        .controls = controls,
        .assets = &danmaku_assets,
        .look = {.side = tama::Side::right,
                 .ink = palette::night,
                 .weight = tama::Weight::light,
                 .veil = 0.98F},
    };

    Game(tama::Setup& setup, const Options& options);

    Scenes scenes;

    const World& world() const { return scenes.shared; }
    World& world() { return scenes.shared; }

    void update(Tick& tick) { scenes.update(tick); }
    void draw(Canvas& canvas) const;
    std::int64_t score() const { return world().score; }
    bool over() const { return scenes.empty(); }
    std::string_view outcome() const;
    tama::Music music() const;
    void loops(tama::Loops& out) const;
    const tama::Saved<Progress>& saved() const { return world().saved; }
    void inspect(Inspector& out) const;
    void bot(tama::Controller& controller) const;
};

} // namespace danmaku
