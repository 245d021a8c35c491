// The campaign's own screens: the map, and the card after a round.
#include "stones.hpp"

namespace stones {

namespace {

using tama::Align;
using tama::Canvas;
using tama::Color;
using tama::hex;
using tama::Outline;
using tama::Paint;
using tama::Text;
using tama::Vec2;
using tama::Weight;

constexpr Color ink = Game::info.look.ink;

struct Metal {
    std::string_view name;
    std::string_view stars;
    Color color;
};

const Metal& metal_of(Medal medal) {
    static constexpr std::array<Metal, 4> metals{{{"", "", hex(0xf1ecff)},
                                                  {"BRONZE", "★", hex(0xd9904f)},
                                                  {"SILVER", "★★", hex(0xc4d2e8)},
                                                  {"GOLD", "★★★", hex(0xffd23f)}}};
    return metals[stars_for(medal)];
}

void draw_coin(Canvas& canvas, Vec2 at, float radius, Color metal) {
    const Vec2 light{radius * 0.7F, radius};
    canvas.disc(at, radius, mix(metal, ink, 0.35F));
    canvas.fill(Outline::ellipse(at, Vec2{radius, radius} * 0.86F),
                Paint::linear(at - light, at + light,
                              {mix(metal, tama::white, 0.6F), metal, mix(metal, ink, 0.2F)}));
}

void draw_stop(Canvas& canvas, const Game& game, int round) {
    const Medal medal = game.saved->medals[round - 1];
    const Metal& metal = metal_of(medal);
    const bool open = game.saved->is_open(round);
    const bool chosen = round == game.round;
    const Vec2 at = game.menu.area(round - 1).center() - Vec2{0, 8};
    if (canvas.in_terminal()) {
        const Text label = open ? Text{round} : Text{"··"};
        canvas.text(chosen ? Text{"> ", label, " <"} : label, at,
                    {.color = chosen ? Game::info.accent : metal.color, .align = Align::center});
    } else {
        const float beat = tama::sin_degrees(static_cast<float>(game.phase_ticks % 60) * 6);
        if (chosen) canvas.ring(at, 29.5F + beat, Game::info.accent, 4);
        canvas.disc(at, open ? 23 : 19, ink);
        if (medal != Medal::none) draw_coin(canvas, at, 23, metal.color);
        if (medal == Medal::none && open) canvas.ring(at, 23, metal.color, 2);
        const Color figures = medal != Medal::none ? ink : open ? metal.color : dim;
        canvas.text(Text{round}, at, {open ? 24.0F : 21.0F, figures, Align::center, Weight::bold});
    }
    canvas.text(metal.stars, at + Vec2{0, canvas.in_terminal() ? 20.0F : 36.0F},
                {.size = 19, .color = metal.color, .align = Align::center, .outline = ink});
}

/// A strip of the land's own country, with the path through it.
void draw_strip(Canvas& canvas, const Game& game, int land) {
    const tama::Rect row = game.menu.area(land * stages_in_a_land);
    const tama::Rect strip{0, row.y, field.x, row.h - 2};
    Canvas fine = canvas.ornament();
    game.scenery.draw_strip(fine, strip, land);
    for (int dot = 0; dot < 9 * (stages_in_a_land - 1); ++dot) {
        const float along = static_cast<float>(dot) / 9;
        const bool walked = game.saved->is_open(land * stages_in_a_land + dot / 9 + 2);
        fine.disc(row.center() + Vec2{row.w * along, 7 * tama::sin_degrees(360 * along) - 8}, 2,
                  tama::white.faded(walked ? 0.9F : 0.2F));
    }
    canvas.text(land_name(land), {16, row.center().y - 8},
                {.size = 20, .weight = Weight::bold, .outline = ink, .outline_width = 2});
}

Text gold_goal(const Stage& stage) {
    return Text{"All with ", stage.par, stage.par == 1 ? " throw" : " throws"};
}

} // namespace

void Game::draw_map(Canvas& canvas) const {
    canvas.clear(ink);
    canvas.text("CAMPAIGN", {16, 30}, {26, info.accent, Align::left, Weight::bold});
    canvas.text(Text{"★ ", saved->stars(), "/", 3 * stage_count, "   ", tama::Padded{score, 6}},
                {field.x - 16, 30}, {20, metal_of(Medal::gold).color, Align::right});
    const tama::Host& host = canvas.host();
    canvas.text(host.touch
                    ? Text{"Tap a round"}
                    : Text{host.key_label(tama::Action::fire), " or click: play   Esc: menu"},
                {field.x / 2 - 15, 30}, {16, dim, Align::center});
    for (int land = 0; land < land_count; ++land) draw_strip(canvas, *this, land);
    for (int stop = 1; stop <= stage_count; ++stop) draw_stop(canvas, *this, stop);

    const auto line = [&](std::string_view words, float y, float size, Color color) {
        canvas.text(words, {field.x / 2, y}, {size, color, Align::center});
    };
    if (!saved->is_open(round)) return line("Win more rounds to come this far", 410, 20, dim);
    Text heading{stage().name};
    if (const int record = saved->records[round - 1]; record > 0)
        heading.add(" · best ").add(record);
    line(heading, 410, 24, tama::white);
    line(Text{"★ Hit ", stage().round.needed, "   ★★ Hit all ", stage().round.birds(), "   ★★★ ",
              gold_goal(stage())},
         450, 17, dim);
}

void Game::draw_card(Canvas& canvas) const {
    const float age = static_cast<float>(phase_ticks - card_ticks + 12);
    if (age <= 0) return;
    const bool fine = !canvas.in_terminal();
    const float drop = fine ? 1 - tama::ease_out(tama::min(age / 12, 1), tama::Curve::back) : 0;
    Canvas card = canvas.placed({0, -60 * drop});
    constexpr tama::Rect area{140, 100, 520, 300};
    card.fill(Outline::rect(area, fine ? 22 : 0), ink.faded(fine ? 0.94F : 1));

    const Metal& metal = metal_of(attempt.medal);
    const bool won = attempt.medal != Medal::none;
    card.text(won                        ? metal.name
              : attempt.stones_left == 0 ? "OUT OF STONES"
                                         : "FLOWN AWAY",
              {field.x / 2, 150}, {38, metal.color, Align::center, Weight::bold});
    if (won && fine) {
        const float size = tama::ease_out(tama::min(age / 30, 1), tama::Curve::back);
        Canvas medal = card.placed({field.x / 2, 88}, 0, size);
        draw_coin(medal, {}, 38, metal.color);
        medal.text(metal.stars, {}, {.size = 32, .color = ink, .align = Align::center});
    }

    const Stage& played = stage();
    const std::array goals{Text{"Hit ", played.round.needed},
                           Text{"Hit all ", played.round.birds()}, gold_goal(played)};
    float y = 190;
    for (const Medal goal : {Medal::bronze, Medal::silver, Medal::gold}) {
        const bool met = attempt.medal >= goal;
        const Color color = met ? metal_of(goal).color : dim;
        card.text(metal_of(goal).stars, {290, y}, {22, color, Align::right});
        card.text(Text{goals[stars_for(goal) - 1], met ? " ✓" : ""}, {310, y}, {20, color});
        y += fine ? 28 : 20;
    }
    card.text(won ? Text{attempt.points, " points", attempt.is_record ? ", a new record" : ""}
                  : Text{played.hint},
              {field.x / 2, 288}, {won ? 20.0F : 15.0F, tama::white, Align::center});

    constexpr std::array<std::string_view, 4> labels{"Next", "Finish", "Again", "Map"};
    for (int item = 0; item < menu.count; ++item) {
        menu.draw(card, item, labels[static_cast<std::size_t>(ways_on()[item])],
                  {.size = 22, .accent = info.accent, .ink = ink, .plate = hex(0x372d57)});
    }
}

} // namespace stones
