#include "game_menu.hpp"

#include <tama/figures.hpp>
#include <tama/style.hpp>
#include <tama/text.hpp>

namespace arcade {
namespace {

using tama::Action;
using tama::Align;
using tama::Color;
using tama::Rect;
using tama::Weight;
namespace style = tama::style;

enum class Button : std::uint8_t { play, scores, settings, quit };

constexpr float line_height = 20;

/// A preview shows what its title offers first. Danmaku's first minute is quiet, so it
/// starts at a boss.
tama::Start demo_start(const tama::GameType& game) {
    if (game.info.name == "tennis") return {.options = {{"rival", "4"}}};
    if (game.info.name == "squash") return {.options = {{"grow", "true"}}};
    if (game.info.name != "danmaku") return {};
    return {.options = {{"practice", "3"}, {"phase", "4"}, {"difficulty", "hard"}}};
}

void draw_demo(tama::Canvas& canvas, const tama::Demo& demo, Rect area) {
    canvas.rect(area, tama::black);
    tama::Canvas inside = canvas.fitted(demo.run().type().info.field, area);
    demo.run().draw(inside);
}

void draw_frame(tama::Canvas& canvas, Rect area, Color color, float thickness) {
    canvas.ornament().rect_outline(area.grown(thickness), color, thickness);
}

/// Writes as many lines as fit in `area`, and gives what is left of that.
Rect draw_wrapped(tama::Canvas& canvas, Rect area, std::string_view words, Color color) {
    const tama::TextStyle look{.color = color};
    for (; !words.empty() && area.h >= line_height; area.y += line_height, area.h -= line_height) {
        canvas.text(tama::take_line(canvas, words, area.w, look),
                    {area.x, area.y + line_height / 2}, look);
    }
    return area;
}

} // namespace

void GameMenu::load() {
    for (const tama::GameType* game : games_)
        cards_.push_back({game, tama::Demo{tama::Run{*game, demo_start(*game)}}});
}

void GameMenu::shown(tama::Launcher& launcher) {
    for (Card& card : cards_) {
        card.best = launcher.best_score(*card.game);
        card.help = launcher.help(*card.game);
    }
}

std::optional<tama::Vec2> GameMenu::lay_out(tama::MenuDisplay display) {
    const int button = layout_.buttons.chosen;
    layout_ = MenuLayout::on(display);
    layout_.buttons.chosen = button;
    return layout_.field;
}

Rect GameMenu::card_area(int index) const {
    return layout_.card.moved({static_cast<float>(index) * layout_.card_pitch, 0});
}

/// A click on a card shows its game, and one on the game that is shown plays it: then it is true.
bool GameMenu::choose_game(const tama::Input& input) {
    const int count = static_cast<int>(cards_.size());
    const int before = chosen_;
    const int way = int{input.pressed(Action::right)} - int{input.pressed(Action::left)};
    chosen_ = tama::wrap(chosen_ + way, count);

    const bool clicked = input.pressed(Action::click);
    bool plays = clicked && layout_.stage.contains(input.pointer);
    for (int index = 0; index < count && clicked; ++index) {
        Rect card = card_area(index);
        card.h += 2 * line_height; // its name and record
        if (!card.contains(input.pointer)) continue;
        plays = index == chosen_;
        chosen_ = index;
    }
    if (chosen_ != before || plays) layout_.buttons.chosen = static_cast<int>(Button::play);
    return plays;
}

void GameMenu::update(tama::Tick& tick, tama::Launcher& launcher) {
    for (Card& card : cards_) card.demo.update();
    if (!choose_game(tick.input) && !layout_.buttons.update(tick.input).picked) return;

    const tama::GameType& game = *cards_[chosen_].game;
    switch (static_cast<Button>(layout_.buttons.chosen)) {
    case Button::play: return launcher.play(game);
    case Button::scores: return launcher.show_scores(game);
    case Button::settings: return launcher.show_settings(game);
    case Button::quit: return launcher.quit();
    }
}

void GameMenu::draw(tama::Canvas& canvas) const {
    canvas.clear(style::ink);
    const Color accent = cards_[chosen_].game->info.accent;
    const tama::Vec2 field = layout_.field;
    canvas.ornament().fill(
        tama::Outline::rect({0, 0, field.x, 60}),
        tama::Paint::linear({}, {0, 60}, {tama::mix(style::ink, accent, 0.22F), style::ink}));
    canvas.disc({24, 30}, 10, accent);
    canvas.text("tama", {44, 30}, {.size = 36, .color = style::text, .weight = Weight::bold});
    canvas.text("an arcade of five games", {field.x - 10, 30},
                {.color = style::quiet, .align = Align::right});
    for (int index = 0; index < std::ssize(cards_); ++index) draw_card(canvas, index);
    draw_details(canvas);
    if (!layout_.names_keys) return;
    canvas.text("Arrows choose   Enter starts   Esc quits", {field.x / 2, field.y - 10},
                {.size = 14, .color = style::quiet, .align = Align::center});
}

void GameMenu::draw_card(tama::Canvas& canvas, int index) const {
    const Card& card = cards_[index];
    const tama::Info& info = card.game->info;
    const bool chosen = index == chosen_;
    const Rect area = card_area(index);
    const Color idle = tama::mix(style::ink, style::quiet, 0.25F);
    draw_demo(canvas, card.demo, area);
    draw_frame(canvas, area, chosen ? info.accent : idle, 2);

    const Rect plate{area.x, area.bottom(), area.w, line_height};
    canvas.rect(plate, chosen ? info.accent : idle);
    draw_frame(canvas, plate, chosen ? info.accent : idle, 2);
    canvas.text(
        info.title, plate.center(),
        {layout_.small_print + 2, chosen ? style::ink : style::text, Align::center, Weight::bold});
    if (card.best <= 0) return;
    canvas.text(tama::Text{"Best ", card.best}, plate.center() + tama::Vec2{0, line_height + 2},
                {layout_.small_print, info.accent, Align::center});
}

void GameMenu::draw_details(tama::Canvas& canvas) const {
    const Card& card = cards_[chosen_];
    const tama::Info& info = card.game->info;
    // The frame hugs the picture, whatever its shape.
    const Rect stage = layout_.stage;
    const Rect picture = Rect::around(
        stage.center(), info.field * tama::min(stage.w / info.field.x, stage.h / info.field.y));
    draw_demo(canvas, card.demo, picture);
    draw_frame(canvas, picture, tama::mix(style::ink, info.accent, 0.45F), 1);

    const Rect words = layout_.words;
    canvas.text(info.title, {words.x, words.y + line_height / 2},
                {24, info.accent, Align::left, Weight::bold});
    const float top = canvas.in_terminal() ? line_height : 1.4F * line_height;
    const Rect rest = draw_wrapped(canvas, {words.x, words.y + top, words.w, words.h - top},
                                   info.tagline, style::text);
    if (layout_.names_keys) draw_wrapped(canvas, rest, card.help, style::quiet);

    const bool in_grid = layout_.buttons.columns > 1;
    layout_.buttons.draw(
        canvas, {"Play", "High scores", "Settings", "Quit"},
        {.size = layout_.button_size,
         .accent = info.accent,
         .plate = in_grid ? tama::mix(style::ink, style::text, 0.13F) : tama::transparent,
         .align = in_grid ? Align::center : Align::left});
}

} // namespace arcade
