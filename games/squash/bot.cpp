#include "squash.hpp"

namespace squash {
namespace {

/// The side, -1 or 1, to which a ball that has landed must go to pass through the food; else 0.
int side_of_food(const State& state) {
    for (const int side : {-1, 1}) {
        State future = state;
        future.ball.heading = {side, -1};
        while (!is_landing(future.ball)) {
            future = flown(future);
            if (future.ball.at == state.food) return side;
        }
    }
    return 0;
}

/// The column from which the paddle returns the ball, through the food if it can.
int best_column(const State& state) {
    const State future = landed(state);
    return future.ball.at.x - side_of_food(future) * (Paddle::reach - 1);
}

} // namespace

void Game::bot(tama::Controller& hands) const {
    if (state.waiting) {
        if (hands.tick % 40 == 0) hands.tap(tama::Action::fire);
        return;
    }
    // The growing game's paddle can reach any ball, so there it has the slow hands of a person.
    if (state.grows && hands.tick % 6 != 0) return;
    const Paddle& paddle = state.paddle;
    const int way = tama::sign(best_column(state) - paddle.x);
    if (way == tama::sign(paddle.goal - paddle.x)) return;
    hands.tap(way == 0 ? tama::Action::down : way < 0 ? tama::Action::left : tama::Action::right);
}

} // namespace squash
