#include "squash/rules.hpp"

namespace squash {
namespace {

/// Food that is not eaten in so many returns moves.
constexpr int food_life = 3;

/// Until the first return, so that the player can take in the court.
bool is_serve(const State& state) { return state.rally == 0; }

/// It keeps up with the ball at first, but not for ever.
int paddle_speed(const State& state) {
    return is_serve(state) ? 30 : tama::max(60, ball_speed(state) * 3 / 4);
}

Ball turned_from_walls(Ball ball) {
    if (ball.at.x == first_column) ball.heading.x = 1;
    if (ball.at.x == last_column) ball.heading.x = -1;
    if (ball.at.y == first_row) ball.heading.y = 1;
    return ball;
}

bool is_landing(const Ball& ball) { return ball.at.y >= paddle_row - 1 && ball.heading.y > 0; }

} // namespace

int ball_speed(const State& state) {
    return is_serve(state) ? 12 : tama::min(24 + state.rally, parts_of_a_cell);
}

bool missed(const State& state) { return state.ball.at.y > paddle_row; }

Ball flown(Ball ball) {
    ball = turned_from_walls(ball);
    ball.at += ball.heading;
    return ball;
}

Ball landing(Ball ball) {
    while (!is_landing(ball)) ball = flown(ball);
    return ball;
}

State forget_events(State state) {
    state.events = {};
    return state;
}

State move_paddle(State state) {
    Paddle& paddle = state.paddle;
    paddle.progress += paddle_speed(state);
    if (paddle.progress < parts_of_a_cell) return state;
    paddle.progress -= parts_of_a_cell;
    paddle.x = tama::clamp(paddle.x + tama::sign(paddle.goal - paddle.x),
                           first_column + Paddle::reach, last_column - Paddle::reach);
    return state;
}

State wind_up_ball(State state) {
    state.ball.progress += ball_speed(state);
    state.events.stepped = state.ball.progress >= parts_of_a_cell;
    state.ball.progress %= parts_of_a_cell;
    return state;
}

State bounce_off_walls(State state) {
    if (!state.events.stepped) return state;
    const Ball turned = turned_from_walls(state.ball);
    state.events.bounced = turned.heading != state.ball.heading;
    state.ball = turned;
    return state;
}

State bounce_off_paddle(State state) {
    Ball& ball = state.ball;
    if (!state.events.stepped || !is_landing(ball) || ball.at.y != paddle_row - 1) return state;
    // It is above the paddle, or about to strike its corner.
    const int offset = ball.at.x - state.paddle.x;
    if (tama::min(tama::abs(offset), tama::abs(offset + ball.heading.x)) > Paddle::reach)
        return state;

    ball.heading.y = -1;
    if (tama::abs(offset) > Paddle::reach - Paddle::end_width) ball.heading.x = tama::sign(offset);
    state.events.returned = true;
    ++state.rally;
    ++state.food_age;
    return state;
}

State move_ball(State state) {
    if (state.events.stepped) state.ball = flown(state.ball);
    return state;
}

State eat_food(State state) {
    if (state.food != state.ball.at) return state;
    state.food.reset();
    state.events.ate = true;
    ++state.meals;
    return state;
}

// A ball that moves diagonally can never reach half of the cells. The food goes on one of the two
// flights that the next return can start, so the proper end of the paddle wins it.
State place_food(State state) {
    if (state.food && state.food_age < food_life) return state;
    Ball ball = landing(state.ball);
    ball.heading = {state.random.chance(0.5) ? 1 : -1, -1};
    // Close to a wall, only the paddle's end on that side can get under the ball.
    constexpr int close = Paddle::width - Paddle::end_width;
    if (ball.at.x < first_column + close) ball.heading.x = -1;
    if (ball.at.x > last_column - close) ball.heading.x = 1;
    for (int steps = state.random.integer(6, 34); steps > 0; --steps) ball = flown(ball);
    state.food = ball.at;
    state.food_age = 0;
    return state;
}

} // namespace squash
