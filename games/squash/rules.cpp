#include "rules.hpp"

namespace squash {
namespace {

/// Food that is not eaten in so many returns moves.
constexpr int food_life = 3;

/// In the classic game it keeps up with the ball at first, but not for ever.
int paddle_speed(const State& state) {
    if (state.grows) return tama::clamp(ball_speed(state) * 5 / 4, 44, parts_of_a_cell);
    return state.rally == 0 ? 30 : tama::max(60, ball_speed(state) * 3 / 4);
}

Ball turned_from_walls(Ball ball, const Court& court) {
    if (ball.at.x == court.first_column) ball.heading.x = 1;
    if (ball.at.x == court.last_column) ball.heading.x = -1;
    if (ball.at.y == first_row) ball.heading.y = 1;
    return ball;
}

} // namespace

State next(const State& state, Wish wish) {
    // clang-format off
    return state
        | forget_events
        | steer(wish.goal)
        | move_paddle
        | serve_if(wish.serve)
        | wind_up_ball
        | bounce_off_walls
        | bounce_off_paddle
        | break_bricks
        | move_ball
        | eat_food
        | count_points
        | grow_court
        | take_spare_ball
        | carry_ball
        | place_food;
    // clang-format on
}

State classic_start(std::uint64_t seed) { return State{.random = tama::Random{seed}} | place_food; }

State growing_start(std::uint64_t seed) {
    return State{.grows = true,
                 .waiting = true,
                 .court = court_at(0),
                 .paddle = {.x = 40, .goal = 40},
                 .spare_balls = 2,
                 .random = tama::Random{seed}} |
           carry_ball;
}

int ball_speed(const State& state) {
    // A new ball is slower than the one that was lost, and the classic first is slowest of all.
    const int speed = state.grows        ? 22 + 2 * state.court.level + state.rally * 2 / 3
                      : state.rally == 0 ? 12
                                         : 24 + state.rally;
    return tama::min(speed, parts_of_a_cell);
}

int multiplier(const State& state) { return 1 + state.tail / 4; }

bool missed(const State& state) { return state.ball.at.y > paddle_row; }

bool is_landing(const Ball& ball) { return ball.at.y >= paddle_row - 1 && ball.heading.y > 0; }

State flown(State state) {
    state.events.stepped = true;
    return state | bounce_off_walls | break_bricks | move_ball;
}

State landed(State state) {
    while (!is_landing(state.ball)) state = flown(state);
    return state;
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
                           state.court.first_column + Paddle::reach,
                           state.court.last_column - Paddle::reach);
    return state;
}

State carry_ball(State state) {
    if (!state.waiting) return state;
    const Paddle& paddle = state.paddle;
    state.ball = {{paddle.x, paddle_row - 1}, {paddle.goal < paddle.x ? -1 : 1, -1}};
    return state;
}

State wind_up_ball(State state) {
    if (state.waiting) return state;
    state.ball.progress += ball_speed(state);
    state.events.stepped = state.ball.progress >= parts_of_a_cell;
    state.ball.progress %= parts_of_a_cell;
    return state;
}

State bounce_off_walls(State state) {
    if (!state.events.stepped) return state;
    const Ball turned = turned_from_walls(state.ball, state.court);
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
    ball = turned_from_walls(ball, state.court);
    state.events.returned = true;
    ++state.rally;
    ++state.returns;
    ++state.food_age;
    return state;
}

State break_bricks(State state) {
    Ball& ball = state.ball;
    // Between two rows, the brick that it turns from may send it straight into another.
    while (state.events.stepped && state.court.has_brick(ball.at + ball.heading)) {
        state.court.remove_brick(ball.at + ball.heading);
        ball.heading.y = -ball.heading.y;
        ++state.events.broke;
    }
    return state;
}

State move_ball(State state) {
    if (state.events.stepped) state.ball.at += state.ball.heading;
    return state;
}

State eat_food(State state) {
    if (state.food != state.ball.at) return state;
    state.food.reset();
    state.events.ate = true;
    ++state.meals;
    if (state.grows) state.tail = tama::min(state.tail + 1, longest_tail);
    return state;
}

State count_points(State state) {
    Events& events = state.events;
    events.points = multiplier(state) *
                    ((events.returned ? points_for_a_return : 0) +
                     (events.ate ? points_for_food : 0) + events.broke * points_for_a_brick);
    state.score += events.points;
    return state;
}

State grow_court(State state) {
    if (!state.grows || !state.events.returned || state.returns % returns_in_a_room != 0)
        return state;
    state.court = court_at(state.court.level + 1);
    state.food.reset(); // the old walls led the ball to it
    state.events.grew = true;
    return state;
}

State take_spare_ball(State state) {
    if (!missed(state) || state.spare_balls == 0) return state;
    --state.spare_balls;
    state.events.lost_at = state.ball.at;
    state.waiting = true;
    state.paddle.goal = state.paddle.x;
    state.rally = 0;
    state.tail = 0;
    state.food.reset();
    return state;
}

// A ball that moves diagonally can never reach half of the cells. The food goes on one of the two
// flights that the next return can start, so the proper end of the paddle wins it.
State place_food(State state) {
    if (state.waiting || (state.food && state.food_age < food_life)) return state;
    State future = landed(state);
    Ball& ball = future.ball;
    ball.heading = {state.random.chance(0.5) ? 1 : -1, -1};
    // Close to a wall, only the paddle's end on that side can get under the ball.
    constexpr int close = Paddle::width - Paddle::end_width;
    if (ball.at.x < state.court.first_column + close) ball.heading.x = -1;
    if (ball.at.x > state.court.last_column - close) ball.heading.x = 1;
    for (int steps = state.random.integer(6, 34); steps > 0 && !is_landing(ball); --steps)
        future = flown(future);
    state.food = ball.at;
    state.food_age = 0;
    return state;
}

} // namespace squash
