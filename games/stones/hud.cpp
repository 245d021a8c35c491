// The figures and the words over a round.
#include "stones.hpp"

namespace stones {

namespace {

using tama::Align;
using tama::Canvas;
using tama::Color;
using tama::Text;
using tama::Vec2;

constexpr Color accent = Game::info.accent;
constexpr float top_row = 30;
constexpr float bottom_row = 460;

/// One mark for each bird of the round: hit, still flying or escaped. A bar spans those needed.
void draw_tally(Canvas& canvas, const Game& game) {
    const Attempt& attempt = game.attempt;
    const Color goal = attempt.hits >= attempt.round.needed ? tama::white : accent;
    if (canvas.in_terminal()) {
        const int flying = attempt.round.birds() - attempt.hits - attempt.escapes;
        canvas.text(Text{"HIT ", attempt.hits, "  GOAL ", attempt.round.needed, "  LEFT ", flying},
                    {field.x / 2, top_row}, {.color = goal, .align = Align::center});
        return;
    }
    constexpr float pitch = 30;
    const int birds = attempt.round.birds();
    const float left = field.x / 2 - pitch * static_cast<float>(birds) / 2;
    for (int bird = 0; bird < birds; ++bird) {
        Color color = bird < birds - attempt.escapes ? dim : tama::hex(0x34335c);
        if (bird < attempt.hits) color = goal;
        game.figures.emblem(canvas, {left + pitch * (static_cast<float>(bird) + 0.5F), top_row - 2},
                            color);
    }
    canvas.rect({left + 2, top_row + 11, pitch * static_cast<float>(attempt.round.needed) - 4, 2},
                goal);
}

void draw_wind(Canvas& canvas, double wind) {
    Text arrows;
    for (int arrow = 0; arrow < tama::min(tama::abs(wind) / 1.5 - 0.3, 4); ++arrow) {
        arrows.add(wind < 0 ? "◀" : "▶");
    }
    canvas.text(Text{"WIND ", arrows}, {20, top_row + 24}, {.size = 18, .color = accent});
}

void announce(Canvas& canvas, std::string_view words, float y, float size, Color color) {
    canvas.text(words, {field.x / 2, y},
                {.size = size,
                 .color = color,
                 .align = Align::center,
                 .weight = size > 20 ? tama::Weight::bold : tama::Weight::regular,
                 .outline = Game::info.look.ink,
                 .outline_width = 1.5F});
}

/// Of words that come as a phase begins, and have gone after `life` ticks.
float opacity_for(const Game& game, float life) {
    const auto ticks = static_cast<float>(game.phase_ticks);
    return tama::min(tama::min(ticks / 8, (life - ticks) / 16), 1);
}

/// A round's name and hint stay until the first throw, or for six seconds.
void draw_briefing(Canvas& canvas, const Game& game) {
    const float opacity = opacity_for(game, 6 * tama::ticks_per_second);
    if (opacity <= 0 || game.attempt.throws > 0) return;
    announce(canvas, game.stage().name, 78, 30, accent.faded(opacity));
    announce(canvas, game.stage().hint, 110, 19, tama::white.faded(opacity));
}

void draw_banner(Canvas& canvas, const Game& game) {
    const float opacity = opacity_for(game, verdict_ticks);
    if (opacity <= 0) return;
    const auto show = [&](std::string_view headline, Color color, std::string_view detail) {
        announce(canvas, headline, 110, 40, color.faded(opacity));
        announce(canvas, detail, 150, 18, tama::white.faded(opacity));
    };

    const Attempt& attempt = game.attempt;
    const int birds = attempt.round.birds();
    if (game.phase == Phase::hunting) {
        show(Text{"ROUND ", game.round}, accent,
             birds == 1 ? Text{"Hit the bird"}
                        : Text{"Hit ", attempt.round.needed, " of ", birds, " birds"});
    } else if (game.phase == Phase::passed) {
        show(attempt.hits == birds && birds > 1 ? "WHOLE FLOCK" : "ROUND WON", tama::green,
             attempt.bonus > 0 ? Text{"Bonus +", attempt.bonus} : Text{});
    } else {
        show(attempt.stones_left == 0 ? "OUT OF STONES" : "FLOWN AWAY", tama::red,
             Text{"Hit ", attempt.hits, ", needed ", attempt.round.needed});
    }
}

} // namespace

Text how_to_throw(const tama::Host& host) {
    if (host.touch) return Text{"Drag anywhere to aim, and let go"};
    using enum tama::Action;
    return Text{host.key_label(up),    "/",
                host.key_label(down),  ": angle  ",
                host.key_label(left),  "/",
                host.key_label(right), ": power  ",
                host.key_label(fire),  ": throw, or drag and let go"};
}

void Game::draw_panel(Canvas& canvas) const {
    canvas.text(Text{"ROUND ", round}, {20, top_row}, {.size = 20});
    canvas.text(Text{tama::Padded{campaign ? attempt.points : score, 6}}, {field.x - 20, top_row},
                {.size = 20, .align = Align::right});
    draw_tally(canvas, *this);

    const Aim aim = sling.aim;
    const tama::TextStyle label{.size = 18, .color = dim};
    canvas.text("STONES", {20, bottom_row}, label);
    for (int stone = 0; stone < attempt.stones_left; ++stone) {
        const Vec2 at{106 + 20 * static_cast<float>(stone), bottom_row};
        if (canvas.in_terminal()) {
            canvas.text("●", at);
        } else {
            figures.stone(canvas, at);
        }
    }
    canvas.text(Text{"ANGLE ", tama::Fixed{aim.angle, 0}}, {370, bottom_row}, label);
    canvas.text(Text{"POWER ", tama::Fixed{aim.power() * 100, 0}}, {480, bottom_row}, label);
    if (campaign) {
        const bool on_par = attempt.throws <= stage().par;
        canvas.text(Text{"THROWS ", attempt.throws, "  PAR ", stage().par},
                    {field.x - 20, bottom_row},
                    {.size = 18, .color = on_par ? tama::yellow : dim, .align = Align::right});
        if (stage().wind.blows()) draw_wind(canvas, wind());
        return;
    }
    canvas.text("TRIES", {654, bottom_row}, label);
    for (int tried = 0; tried < failures_allowed; ++tried) {
        const bool left = tried < failures_allowed - failures;
        canvas.text(left ? "♥" : "·", {730 + 20 * static_cast<float>(tried), bottom_row},
                    {.size = 24, .color = left ? tama::red : dim});
    }
}

void Game::draw_messages(Canvas& canvas) const {
    const tama::Host& host = canvas.host();
    if (phase == Phase::hunting && round == 1 && attempt.hits == 0)
        announce(canvas, how_to_throw(host), 184, 17, tama::white);
    if (endless) return draw_banner(canvas, *this);
    if (phase == Phase::hunting && attempt.throws > 0 && !host.touch) {
        canvas.text(Text{host.key_label(retry), ": again"}, {field.x - 20, top_row + 24},
                    {15, dim, Align::right});
    }
    judged() ? draw_card(canvas) : draw_briefing(canvas, *this);
}

} // namespace stones
