#include "squash/squash.hpp"

namespace squash {
namespace {

/// The side, -1 or 1, to which a return from `landed` would pass through the food; else 0.
int side_of_food(const State& state, Ball landed) {
    for (const int side : {-1, 1}) {
        Ball ball{landed.at, {side, -1}};
        while (ball.at.y < paddle_row) {
            ball = flown(ball);
            if (ball.at == state.food) return side;
        }
    }
    return 0;
}

} // namespace

void Game::bot(tama::Controller& hands) const {
    const Ball landed = landing(state.ball);
    const int wanted = landed.at.x - side_of_food(state, landed) * (Paddle::reach - 1);
    const Paddle& paddle = state.paddle;
    const int way = tama::sign(wanted - paddle.x);
    if (way == tama::sign(paddle.goal - paddle.x)) return;
    hands.tap(way == 0 ? tama::Action::down : way < 0 ? tama::Action::left : tama::Action::right);
}

} // namespace squash
