// The bot sees what a player sees and holds the same keys. It keeps no memory: each tick it works
// out afresh where the paddle should be.
#include "breakout.hpp"

#include <optional>

namespace breakout {
namespace {

/// Where and when something comes down to the paddle.
struct Landing {
    float x = 0;
    float ticks = 0;
};

/// Follows a ball off the side walls, as if no brick were in its way.
Landing landing_of(const Ball& ball) {
    constexpr float span = field.w - 2 * Ball::radius;
    const float ticks = tama::max(Ball::resting_y - ball.at.y, 0) / ball.velocity.y;
    const float unfolded = tama::wrap(ball.at.x + ball.velocity.x * ticks - Ball::radius, 2 * span);
    return {Ball::radius + span - tama::abs(unfolded - span), ticks};
}

float ticks_to_run(float from, float to) { return tama::abs(to - from) / Paddle::speed; }

bool can_reach(const Paddle& paddle, Landing landing) {
    return tama::abs(landing.x - paddle.x) <=
           paddle.width / 2 + (landing.ticks + 2) * Paddle::speed;
}

/// The first ball to come down that can still be saved.
std::optional<Landing> next_ball(const Game& game) {
    std::optional<Landing> first;
    for (const Ball& ball : game.balls) {
        if (ball.velocity.y <= 0 || ball.at.y > Paddle::top) continue;
        const Landing landing = landing_of(ball);
        if (game.balls.size() > 1 && !can_reach(game.paddle, landing)) continue;
        if (!first || landing.ticks < first->ticks) first = landing;
    }
    return first;
}

/// A good capsule that can be fetched without missing the ball.
std::optional<Landing> next_capsule(const Game& game, std::optional<Landing> ball) {
    for (const Capsule& capsule : game.capsules) {
        const Landing landing{capsule.at.x,
                              (Paddle::top - capsule.box().bottom()) / game.tuning->fall_speed};
        if (is_bad(capsule.power) || landing.ticks > 70) continue;
        const float back_at_ball = ball ? landing.ticks + ticks_to_run(landing.x, ball->x) + 4 : 0;
        if (can_reach(game.paddle, landing) && (!ball || back_at_ball < ball->ticks))
            return landing;
    }
    return std::nullopt;
}

/// Whether a ball returned at `x` with this heading breaks a brick before it comes back down.
bool would_break_a_brick(const Wall& wall, float x, float heading) {
    constexpr float stride = 60;
    tama::Disc ball{{x, Ball::resting_y}, Ball::radius};
    Vec2 move = tama::toward(heading, stride);
    for (int strides = 0; strides < 40; ++strides) {
        tama::Flight flight{ball, move};
        const Obstacle next = wall.first_obstacle(ball, move);
        if (next.kind == Obstacle::Kind::breakable) return true;
        next.kind == Obstacle::Kind::none ? flight.finish() : flight.bounce(next.hit);
        ball = flight.disc;
        move = flight.velocity;
        if (move.y > 0 && ball.center.y > brick_area.h + Ball::radius) break;
    }
    return false;
}

/// Tries each place that the keys can take the paddle to under the ball. The first to be tried
/// changes with every return, so that the bot does not repeat a useless shot.
float aim(const Game& game, Landing ball) {
    const Paddle& paddle = game.paddle;
    const float reach = paddle.width / 2 - 2;
    const int places = static_cast<int>(2 * reach / Paddle::speed);
    const float leftmost =
        paddle.x - tama::floor((paddle.x - ball.x + reach) / Paddle::speed) * Paddle::speed;
    const int first = tama::Random{static_cast<std::uint64_t>(game.returns)}.integer(0, places - 1);

    const auto paddle_at = [&](int place) {
        Paddle moved = paddle;
        moved.move_to(leftmost + static_cast<float>(place % places) * Paddle::speed);
        return moved;
    };
    for (int place = first; place < first + places; ++place) {
        const Paddle moved = paddle_at(place);
        if (would_break_a_brick(game.wall, ball.x, moved.heading_from(ball.x))) return moved.x;
    }
    return paddle_at(first).x;
}

float best_place(const Game& game) {
    const std::optional<Landing> ball = next_ball(game);
    if (const std::optional<Landing> capsule = next_capsule(game, ball)) return capsule->x;
    if (!ball) return tama::lerp(field.w / 2, game.balls[0].at.x, 0.6F);

    // Aiming is the costly part, and a few ticks are enough to shift the paddle under the ball.
    return ball->ticks > 7 ? ball->x : aim(game, *ball);
}

} // namespace

void Game::bot(tama::Controller& controller) const {
    if (over()) return;
    const float way = best_place(*this) - paddle.x;
    if (tama::abs(way) > Paddle::speed * 0.6F) controller.steer({way, 0});

    // Waiting for the half second lets a viewer see the ball at rest.
    if (controller.tick % 30 != 0) return;
    for (const Ball& ball : balls) {
        if (!ball.flying()) controller.hold(tama::Action::fire);
    }
}

} // namespace breakout
