#include "tally.hpp"

namespace tennis {

Prize Tally::award(int side) {
    const int needed = tie_break() ? 5 : 4;
    ++points[side];
    if (points[side] < needed || points[side] < points[other(side)] + 2) return Prize::point;
    points = {};
    ++games_played;
    if (++games[side] < games_in_a_set) return Prize::game;
    if (++sets[side] == sets_to_win) return Prize::match; // the last set's games stay on the board
    games = {};
    return Prize::set;
}

bool Tally::tie_break() const {
    return games[home] == games_in_a_set - 1 && games[away] == games_in_a_set - 1;
}

int Tally::server() const {
    // In a tie-break the serve changes after the first point, and then after every two.
    const int changes = tie_break() ? (points[home] + points[away] + 1) / 2 : 0;
    return (games_played + changes) % 2;
}

tama::Text Tally::called(int side) const {
    if (tie_break()) return tama::Text{points[side]};
    if (points[side] > 3 && points[side] > points[other(side)]) return tama::Text{"AD"};
    return tama::Text{tama::min(15 * points[side], 40)};
}

void Tally::inspect(tama::Inspector& out) const {
    out("points", points);
    out("games", games);
    out("sets", sets);
    out("server", server());
}

} // namespace tennis
