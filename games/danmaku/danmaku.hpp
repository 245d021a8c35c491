// Danmaku: a bullet-hell shooter made of shapes and scenes.
#pragma once

#include "palette.hpp"
#include "scenes.hpp"
#include "title.hpp"

#include <danmaku_assets.hpp>
#include <tama/game.hpp>

namespace danmaku {

inline constexpr std::array controls{
    tama::Binding{.action = tama::Action::fire, .fallback = tama::Fallback::toggle},
    tama::Binding{.action = tama::Action::slow, .fallback = tama::Fallback::toggle},
    tama::Binding{.action = start_action, .name = "start", .keys = {tama::Key::s}},
};

struct Game {
    using Options = danmaku::Options;
    using Title = danmaku::Title;

    static constexpr tama::Info info{
        .name = "danmaku",
        .title = "Danmaku",
        .tagline = "Only the centre of your ship can be hit",
        .help = "Arrows move, {fire} fires, {slow} slows\n{bomb} bombs, even just after a hit",
        .field = {640, 480},
        .accent = palette::accent,
        .controls = controls,
        .assets = &danmaku_assets,
    };

    Game(tama::Setup& setup, const Options& options);

    Scenes scenes;

    const World& world() const { return scenes.shared; }
    World& world() { return scenes.shared; }

    void update(Tick& tick) { scenes.update(tick); }
    void draw(Canvas& canvas) const;
    std::int64_t score() const { return world().score; }
    bool over() const { return scenes.empty(); }
    tama::Music music() const;
    void inspect(Inspector& out) const;
    void bot(tama::Controller& controller) const;
};

} // namespace danmaku
