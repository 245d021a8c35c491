// The figures and the hints round the court.
#include "controls.hpp"
#include "squash.hpp"

namespace squash {
namespace {

using tama::Text;

constexpr int bottom_row = grid.y - 1;

/// A name and a number, set into the top wall.
void draw_figure(tama::Canvas& canvas, int column, std::string_view name, tama::Padded number) {
    const Text label{" ", name, " "};
    canvas.cells({column, 0}, label, tama::grey, tama::black);
    canvas.cells({column + static_cast<int>(label.view().size()), 0}, Text{number, " "},
                 tama::white, tama::black);
}

/// How near the next room is, at the left; the tail's worth and the balls, at the right.
void draw_status(tama::Canvas& canvas, const State& state) {
    const int returns_left = returns_in_a_room - state.returns % returns_in_a_room;
    canvas.cells({1, bottom_row}, Text{"WALLS MOVE IN ", returns_left}, state.court.room().color);
    canvas.cells({62, bottom_row}, Text{"POINTS ×", multiplier(state)},
                 multiplier(state) > 1 ? tama::orange : tama::grey);
    Text balls;
    for (int ball = 0; ball < state.spare_balls; ++ball) balls.add(" ●");
    canvas.cells({73, bottom_row}, balls, tama::yellow);
}

void draw_prompt(tama::Canvas& canvas, const State& state) {
    draw_centred(canvas, 12, how_to_serve(canvas.host()), tama::white);
    if (state.returns > 0)
        return draw_centred(canvas, 14, state.spare_balls == 0 ? "Last ball" : "", tama::yellow);
    draw_centred(canvas, 15, "The paddle's ends aim", tama::grey);
    draw_centred(canvas, 16, "Hearts multiply points", tama::grey);
    draw_centred(canvas, 17, "Six returns move the walls", tama::grey);
}

} // namespace

void Game::draw(tama::Canvas& canvas) const {
    const bool playing = canvas.host().overlay == tama::Overlay::none;
    if (playing && view_.room_age() < 100) // under the ball, which must stay in sight
        draw_centred(canvas, 12, Text{"- ", state.court.room().name, " -"},
                     state.court.room().color);
    view_.draw(canvas, state);
    draw_figure(canvas, 3, "SCORE", {score(), 5});
    draw_figure(canvas, 34, "RALLY", {state.rally, 3});
    draw_figure(canvas, 65, "BEST", {tama::max(canvas.host().best_score, score()), 5});
    if (state.grows) draw_status(canvas, state);
    if (playing && state.returns < 3 && !over())
        draw_centred(canvas, bottom_row, how_to_run(canvas.host()), tama::grey);
    if (playing && state.waiting) draw_prompt(canvas, state);
}

} // namespace squash
