// The words over a match: the scoreboard, the umpire's calls and the hints.
#include "duel.hpp"
#include "hints.hpp"
#include "light.hpp"

namespace tennis {
namespace {

using tama::Align;
using tama::Text;

/// What the next point means, if it is more than a point.
std::string_view stakes(const Match& match) {
    const Tally& tally = match.tally;
    const Prize most = tama::max(tally.at_stake(home), tally.at_stake(away));
    if (match.second_serve) return "Second serve";
    if (most == Prize::match) return "Match point";
    if (most == Prize::set) return "Set point";
    if (most == Prize::game)
        return tally.at_stake(tally.server()) == most ? "Game point" : "Break point";
    if (tally.tie_break()) return "Tie-break";
    return tally.points[home] >= 3 && tally.points[away] >= 3 ? "Deuce" : "";
}

std::string_view headline(const Match& match) {
    constexpr std::array<std::string_view, 4> calls{"POINT", "ACE", "FAULT", "DOUBLE FAULT"};
    constexpr std::array<std::string_view, 4> prizes{"", "GAME", "SET", "GAME, SET, MATCH"};
    return match.prize == Prize::point ? calls[static_cast<std::size_t>(match.call)]
                                       : prizes[static_cast<std::size_t>(match.prize)];
}

} // namespace

std::string_view Duel::name(int side) const {
    if (rival_) return side == home ? "You" : rivals[*rival_].name;
    return side == home ? "Player 1" : "Player 2";
}

Text Duel::outcome() const {
    if (rival_ && match.winner == home) return Text{"You beat ", name(away)};
    return Text{name(match.winner), " wins"};
}

void Duel::draw(tama::Canvas& canvas) const {
    stadium_.draw(canvas, match);
    stadium_.draw_popups(canvas);
    draw_board(canvas);
    if (canvas.host().overlay != tama::Overlay::none) return;
    if (match.phase == Phase::pause || over()) draw_call(canvas);
    if (match.serving()) draw_hint(canvas);
}

void Duel::draw_board(tama::Canvas& canvas) const {
    const Tally& tally = match.tally;
    tama::Canvas fine = canvas.ornament();
    fine.fill(tama::Outline::rect({100, 6, 300, 63}, 8), night.faded(0.92F));
    fine.stroke(tama::Outline::rect({100, 6, 300, 63}, 8), haze.faded(0.35F));
    const tama::TextStyle label{.size = 14, .color = haze, .align = Align::center};
    if (tally.sets_to_win > 1) canvas.text("Sets", {240, 15}, label);
    canvas.text("Games", {298, 15}, label);
    canvas.text("Points", {364, 15}, label);
    for (const int side : {away, home}) {
        const float y = side == away ? 32 : 54;
        if (tally.server() == side) canvas.text("●", {108, y}, {.color = felt});
        canvas.text(name(side), {126, y},
                    {.size = 19, .color = side_colors[side], .weight = tama::Weight::bold});
        tama::TextStyle figure{.size = 19, .color = chalk, .align = Align::center};
        if (tally.sets_to_win > 1) canvas.text(Text{tally.sets[side]}, {240, y}, figure);
        canvas.text(Text{tally.games[side]}, {298, y}, figure);
        figure.color = felt;
        figure.weight = tama::Weight::bold;
        canvas.text(tally.called(side), {364, y}, figure);
    }
    const Text rally{"Rally ", match.strokes};
    const std::string_view note = match.serving()      ? stakes(match)
                                  : match.strokes >= 6 ? rally.view()
                                                       : "";
    canvas.text(note, {250, 88},
                {.size = 20,
                 .color = felt,
                 .align = Align::center,
                 .weight = tama::Weight::bold,
                 .outline = night,
                 .outline_width = 3});
}

void Duel::draw_call(tama::Canvas& canvas) const {
    const float open =
        over() ? 1 : tama::ease_out(static_cast<float>(match.phase_age) / 12, tama::Curve::cubic);
    const bool fault = match.call == Call::fault;
    const tama::Color color = fault ? chalk : side_colors[match.winner];
    const tama::Color ink = night.faded(0.85F);
    canvas.ornament().fill(
        tama::Outline::rect(tama::Rect::around({250, 325}, {500, 84 * open})),
        tama::Paint::linear({0, 0}, {500, 0}, {ink.faded(0), ink, ink, ink.faded(0)}));
    const float slide = 60 * (1 - open);
    canvas.text(headline(match), {250 - slide, 313},
                {.size = 38,
                 .color = color.faded(open),
                 .align = Align::center,
                 .weight = tama::Weight::bold});
    canvas.text(fault ? Text{"Struck too late"}
                      : Text{"to ", rival_ && match.winner == home ? "you" : name(match.winner)},
                {250 + slide, 347},
                {.size = 20, .color = chalk.faded(open), .align = Align::center});
}

void Duel::draw_hint(tama::Canvas& canvas) const {
    const tama::Host& host = canvas.host();
    const std::string_view swing = host.touch ? "Tap" : host.key_label(tama::Action::fire);
    const int played = match.points_won[home] + match.points_won[away];
    Text hint;
    if (awaits_friend_) {
        hint = how_to_join(host);
    } else if (match.tally.server() == home && (played == 0 || match.phase_age > 240)) {
        hint = match.phase == Phase::serve ? Text{swing, " to toss the ball"}
                                           : Text{swing, " again at the top"};
    } else if (played == 1) {
        hint = Text{"Meet the ball on the run to spin it"};
    } else if (played == 2) {
        hint = Text{swing, " just before it arrives to smash"};
    } else if (played == 3) {
        hint = Text{"The racket's ends send it wide"};
    }
    const tama::TextStyle style{.size = 19,
                                .color = tama::white,
                                .align = Align::center,
                                .outline = night,
                                .outline_width = 2.5F};
    canvas.text(hint, {250, 302}, style);
    if (played < 2) canvas.text(how_to_move(host), {250, 482}, style);
}

} // namespace tennis
