// The rules of Squash as pure functions from state to state.
#pragma once

#include <tama/math.hpp>
#include <tama/random.hpp>

#include <optional>

namespace squash {

// Positions are cells. The walls are the outer columns and the top row.
inline constexpr tama::Vec2i grid{80, 24};
inline constexpr int first_column = 1;
inline constexpr int last_column = 78;
inline constexpr int first_row = 1;
inline constexpr int paddle_row = 22;

/// Speeds are in these parts of a cell a tick.
inline constexpr int parts_of_a_cell = 120;

inline constexpr int points_for_a_return = 10;
inline constexpr int points_for_food = 50;

struct Ball {
    tama::Vec2i at{40, 12};
    tama::Vec2i heading{1, 1};
    int progress = 0; ///< parts of the way to the next cell
};

struct Paddle {
    static constexpr int width = 11;
    static constexpr int reach = width / 2;
    static constexpr int end_width = 3; ///< these cells send the ball to their own side

    int x = 26;        ///< its middle cell; from here it meets the first ball by itself
    int goal = grid.x; ///< the column that it is moving towards
    int progress = 0;  ///< parts of the way to the next cell
};

/// What happened in the last tick.
struct Events {
    bool stepped = false; ///< the ball went on by a cell
    bool bounced = false;
    bool returned = false;
    bool ate = false;
};

struct State {
    Ball ball{};
    Paddle paddle;
    std::optional<tama::Vec2i> food;
    int food_age = 0; ///< returns since it was placed
    int rally = 0;    ///< returns so far
    int meals = 0;
    tama::Random random{0};
    Events events;
};

/// `state | rule | rule` applies the rules from left to right.
template <class Rule>
State operator|(const State& state, Rule rule) {
    return rule(state);
}

/// The rule that sends the paddle towards a column, if there is a new one.
inline auto steer(std::optional<int> goal) {
    return [goal](State state) {
        state.paddle.goal = goal.value_or(state.paddle.goal);
        return state;
    };
}

State forget_events(State state);
State move_paddle(State state);
State wind_up_ball(State state);
State bounce_off_walls(State state);
State bounce_off_paddle(State state);
State move_ball(State state);
State eat_food(State state);
State place_food(State state);

int ball_speed(const State& state);
bool missed(const State& state);

/// The ball one cell on, in a court with walls and no paddle.
Ball flown(Ball ball);

/// The ball when it next comes down to the row above the paddle.
Ball landing(Ball ball);

} // namespace squash
