// The rules of Squash as pure functions from state to state.
#pragma once

#include "court.hpp"

#include <tama/random.hpp>

#include <optional>

namespace squash {

/// Speeds are in these parts of a cell a tick.
inline constexpr int parts_of_a_cell = 120;

inline constexpr int points_for_a_return = 10;
inline constexpr int points_for_a_brick = 20;
inline constexpr int points_for_food = 50;

inline constexpr int returns_in_a_room = 6;
inline constexpr int longest_tail = 28;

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
    bool served = false;
    bool stepped = false; ///< the ball went on by a cell
    bool bounced = false;
    bool returned = false;
    bool ate = false;
    bool grew = false;
    int broke = 0; ///< bricks
    int points = 0;
    std::optional<tama::Vec2i> lost_at; ///< where a ball went out, if another follows it
};

/// As it stands, the start of the classic game.
struct State {
    bool grows = false;
    bool waiting = false; ///< for the serve, with the ball on the paddle
    Court court{};
    Ball ball{};
    Paddle paddle{};
    std::optional<tama::Vec2i> food{};
    int food_age = 0; ///< returns since it was placed
    int rally = 0;    ///< returns of this ball
    int returns = 0;  ///< of all balls
    int meals = 0;
    int tail = 0; ///< one longer for each meal of this ball
    int spare_balls = 0;
    std::int64_t score = 0;
    tama::Random random{0};
    Events events{};
};

State classic_start(std::uint64_t seed);
State growing_start(std::uint64_t seed);

/// `state | rule | rule` applies the rules from left to right.
template <class Rule>
State operator|(const State& state, Rule rule) {
    return rule(state);
}

/// What the player has just asked for.
struct Wish {
    std::optional<int> goal{}; ///< a column to send the paddle towards
    bool serve = false;
};

/// One whole tick: the chain of all the rules below.
State next(const State& state, Wish wish);

State forget_events(State state);
State move_paddle(State state);
State carry_ball(State state);
State wind_up_ball(State state);
State bounce_off_walls(State state);
State bounce_off_paddle(State state);
State break_bricks(State state);
State move_ball(State state);
State eat_food(State state);
State count_points(State state);
State grow_court(State state);
State take_spare_ball(State state);
State place_food(State state);

/// A rule that takes more than the state is a function that returns one.
inline auto steer(std::optional<int> goal) {
    return [goal](State state) {
        state.paddle.goal = goal.value_or(state.paddle.goal);
        return state;
    };
}

inline auto serve_if(bool asked) {
    return [asked](State state) {
        state.events.served = state.waiting && asked;
        state.waiting = state.waiting && !asked;
        return state;
    };
}

int ball_speed(const State& state);
int multiplier(const State& state);
bool missed(const State& state);

// The same rules foresee the ball's flight, on a copy of the state.

/// With the ball one cell on, as if there were no paddle.
State flown(State state);

/// Whether the ball is coming down, in the row above the paddle or lower.
bool is_landing(const Ball& ball);

/// With the ball where it next lands.
State landed(State state);

} // namespace squash
