// The title, over the campaign as the bot plays it.
#include "stones.hpp"

namespace stones {

namespace {

enum class Item : std::uint8_t { campaign, endless, scores, settings, leave };

/// The name, with a stone for its O.
void draw_name(tama::Canvas& canvas, const Figures& figures) {
    constexpr tama::Color cream = tama::hex(0xfff1d0);
    constexpr tama::Vec2 at{40, 70};
    const tama::TextStyle style{.size = 96,
                                .color = cream,
                                .weight = tama::Weight::bold,
                                .shadow = Game::info.look.ink,
                                .shadow_offset = {3, 5}};
    if (canvas.in_terminal()) {
        canvas.text("S T O N E S", at, style);
    } else {
        canvas.text("ST NES", at, style);
        figures.stone(canvas, at + tama::Vec2{style.size * 1.5F, 1}, 3.7F, 30);
    }
    canvas.text(Game::info.tagline, at + tama::Vec2{4, 60},
                {.size = 22, .color = Game::info.accent});
}

} // namespace

Game::Title::Title(tama::Setup& setup, const Options& given)
    : options(given), saved(setup),
      demo(tama::Run{tama::game_type<Game>, {setup.random.bits(), {{"round", "3"}}}}) {}

tama::GoOr<Game::Options> Game::Title::update(tama::Tick& tick) {
    demo.update();
    const tama::Choices::Event event = menu.update(tick.input);
    if (event.moved) shown().effects.moved(tick);
    if (!event.picked) return {};
    switch (static_cast<Item>(*event.picked)) {
    case Item::campaign:
        if (options.is_free_scene()) return options;
        return Options{.campaign = options.round == 0, .round = options.round};
    case Item::endless: return Options{};
    case Item::scores: return tama::Go::scores;
    case Item::settings: return tama::Go::settings;
    case Item::leave: break;
    }
    return tama::Go::leave;
}

void Game::Title::draw(tama::Canvas& canvas) const {
    shown().draw_land(canvas);
    shown().draw_actors(canvas);
    draw_name(canvas, shown().figures);

    tama::Text first{"Campaign"};
    if (saved->stars() > 0) first.add(" ★").add(saved->stars());
    if (options.round > 0) first = tama::Text{"Round ", options.round};
    if (options.is_free_scene()) first = tama::Text{"Your scene"};
    menu.draw(canvas, {first, "Endless", "High scores", "Settings", "Leave"},
              {.size = 22, .accent = info.accent, .ink = info.look.ink, .plate = info.look.ink});
    canvas.text(how_to_throw(canvas.host()), {field.x / 2, 460},
                {.size = 18, .color = dim, .align = tama::Align::center});
}

} // namespace stones
