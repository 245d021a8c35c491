#include "breakout.hpp"

#include <algorithm>

namespace breakout {
namespace {

using tama::Action;

Ball waiting_ball(const Paddle& paddle) { return {.at = {paddle.x, Ball::resting_y}}; }

} // namespace

Game::Game(tama::Setup& setup, const Options& options)
    : tuning(setup.keep(Tuning{setup.content.data("tuning.toml")})),
      levels(setup.keep(load_levels(setup, options.levels()))), images(setup.keep(Images{setup})),
      theme(setup.tune("theme.toml")), built_in(!options.level.given()),
      climbing(options.climb > 0), saved(setup), wall(*levels), effects(setup) {
    if (options.climb > last_level()) {
        throw tama::Error(tama::Text{"--climb: the last level is ", last_level()});
    }
    start_level(tama::max(options.climb, 1));
}

void Game::start_level(int number) {
    level = number;
    misses = 0;
    wall.build((*levels)[number - 1]);
    serve();
}

void Game::serve() {
    chain = 0;
    charge = 0;
    capsules.clear();
    balls.clear();
    ticks_left = {};
    apply_powers();
    balls.add(waiting_ball(paddle));
}

void Game::update(tama::Tick& tick) {
    effects.update();
    if (cheering > 0) --cheering;
    if (lives == 0 || won()) return;

    move_paddle(tick.input);
    update_power_ups(tick);
    paddle.glide.move(tick, paddle.x);
    for (Ball& ball : balls) {
        ball.trail.add(ball.at);
        if (!ball.flying()) carry(ball, tick);
        if (ball.flying()) fly(ball, tick);
        ball.glide.move(tick, ball.at);
    }
    update_lightning(tick);

    if (won()) {
        finish_level(tick);
    } else {
        drop_lost_balls(tick);
    }
}

void Game::move_paddle(const tama::Input& input) {
    paddle.move_to(input.pointer_moved ? input.pointer.x
                                       : paddle.x + input.axes().x * Paddle::speed);
}

/// A ball rides on the paddle until the player lets it go.
void Game::carry(Ball& ball, tama::Tick& tick) {
    ball.grip = tama::clamp(ball.grip, -paddle.width / 2, paddle.width / 2);
    ball.at = field.grown(-Ball::radius).nearest({paddle.x + ball.grip, Ball::resting_y});
    if (!tick.input.held(Action::fire) && !tick.input.held(Action::click)) return;

    ball.velocity = ball.mode == Ball::Mode::waiting
                        ? Ball::serve * (ball_speed() / Ball::serve.length())
                        : tama::toward(paddle.heading_from(ball.at.x), ball_speed());
    ball.mode = Ball::Mode::flying;
    effects.launched(tick, ball.at);
}

void Game::fly(Ball& ball, tama::Tick& tick) {
    tama::Flight flight{ball.disc(), ball.velocity};

    // The paddle has moved, and may have run into the ball. The margin leaves no gap beside a wall
    // that is just tight enough to wedge it.
    if (const auto way_out = tama::escape(flight.disc, paddle.box(), field.grown(-2))) {
        meet_paddle(ball, flight, *way_out, tick);
    }
    for (int hits = 0; hits < tama::Flight::max_hits && ball.flying(); ++hits) {
        if (!fly_to_next_hit(ball, flight, tick)) break;
    }
    ball.at = flight.disc.center;
    ball.velocity = flight.velocity;

    if (++ball.idle > tuning->recall_ticks) ball = waiting_ball(paddle);
}

/// Returns false once the ball has flown all of this tick.
bool Game::fly_to_next_hit(Ball& ball, tama::Flight& flight, tama::Tick& tick) {
    using Kind = Obstacle::Kind;
    const bool passes = has(Power::pass_through);
    const Vec2 move = flight.move();

    Obstacle next = wall.first_obstacle(flight.disc, move,
                                        passes ? Wall::Bricks::solid_only : Wall::Bricks::all);
    if (const auto hit = tama::sweep(flight.disc, move, paddle.box())) {
        next.keep_nearer({Kind::paddle, *hit});
    }
    if (passes) {
        wall.sweep(flight.disc, move, [&](int cell, const tama::Hit& hit) {
            const bool reached = next.kind == Kind::none || hit.time <= next.hit.time;
            if (reached && wall.is_breakable(cell)) break_brick(cell, ball, tick);
        });
    }

    switch (next.kind) {
    case Kind::none: flight.finish(); return false;
    case Kind::paddle: meet_paddle(ball, flight, next.hit, tick); break;
    case Kind::edge:
        rebound(ball, flight, next.hit, tick.random);
        effects.hit_edge(tick, flight.disc.center);
        break;
    case Kind::solid:
        rebound(ball, flight, next.hit, tick.random);
        effects.hit_solid(tick, flight.disc.center, next.hit.normal);
        break;
    case Kind::breakable:
        break_brick(next.cell, ball, tick);
        rebound(ball, flight, next.hit, tick.random);
        break;
    }
    return true;
}

void Game::rebound(const Ball& ball, tama::Flight& flight, const tama::Hit& hit,
                   tama::Random& random) const {
    flight.bounce(hit);

    if (ball.idle <= tuning->nudge_ticks) {
        flight.velocity = steepened(flight.velocity, tuning->flattest_degrees);
        return;
    }
    // A ball that has done nothing for long may be in a loop. Chance breaks it, and a steep course
    // finds the way down sooner.
    const float turn = random.between(-tuning->nudge_degrees, tuning->nudge_degrees);
    const Vec2 nudged = flight.velocity.rotated(turn).with_length(ball_speed());
    flight.velocity = steepened(nudged, tuning->nudged_flattest_degrees);
}

void Game::meet_paddle(Ball& ball, tama::Flight& flight, const tama::Hit& hit, tama::Tick& tick) {
    flight.bounce(hit);
    Vec2& at = flight.disc.center;
    effects.hit_paddle(tick, at);
    if (hit.normal.y >= 0) return; // its side only knocks the ball away

    chain = 0;
    ++returns;
    ball.idle = 0;
    flight.velocity = tama::toward(paddle.heading_from(at.x), ball_speed());
    if (has(Power::sticky)) {
        ball.mode = Ball::Mode::caught;
        ball.grip = at.x - paddle.x;
        at.y = Ball::resting_y;
        flight.velocity = {};
    }
}

void Game::break_brick(int cell, Ball& ball, tama::Tick& tick) {
    wall.remove(cell);
    charge = 0;
    ball.idle = 0;
    chain = tama::min(chain + 1, tuning->longest_chain);
    score += tuning->brick_points * chain;

    const Rect box = wall.level().box(cell);
    maybe_drop_capsule(box.center(), tick.random);
    effects.broke_brick(tick, box, tint_of(wall.level().code(cell)), chain);
}

void Game::drop_lost_balls(tama::Tick& tick) {
    const auto is_lost = [](const Ball& ball) { return ball.at.y - Ball::radius >= field.h; };
    const bool all_lost = std::ranges::all_of(balls, is_lost);
    for (const Ball& ball : balls) {
        if (is_lost(ball)) effects.lost_ball(tick, ball.at.x, all_lost);
    }
    balls.remove_if(is_lost);
    if (all_lost) {
        --lives;
        ++misses;
        serve();
    }
}

void Game::finish_level(tama::Tick& tick) {
    score += tuning->level_points;
    const int stars = built_in && level <= Progress::levels ? tama::max(3 - misses, 1) : 0;
    if (stars > 0) saved->stars[level - 1] = tama::max(saved->stars[level - 1], stars);
    effects.cleared_level(tick, stars);
    if (level < last_level()) {
        start_level(level + 1);
    } else {
        score += std::int64_t{tuning->life_points} * lives;
        cheering = 2 * tama::ticks_per_second;
        serve();
    }
}

void Game::inspect(tama::Inspector& out) const {
    out("lives", lives);
    out("level", level);
    out("bricks", wall.left());
    out("solid", wall.level().solid);
    out("paddle", paddle);
    out("balls", balls);
    out("capsules", capsules);
    out("powers", [&] {
        for (const Power power : all_powers) {
            if (has(power)) out(looks[power].name, ticks_left[power]);
        }
    });
    out("chain", chain);
    out("returns", returns);
    out("cheering", cheering);
    if (full_charge() > 0) out("charge", charge);
    out.bulk("wall", wall.bits());
}

} // namespace breakout
