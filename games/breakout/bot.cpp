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

/// Where the paddle sends a ball that lands at `x` towards a brick. Solid ones may be in the way,
/// so each return tries another brick, and some try a bank shot off a side wall.
float aim_from(const Game& game, float x) {
    tama::Random whim{static_cast<std::uint64_t>(game.returns)};
    const Level& level = game.wall.level();
    Vec2 target = level.box(game.wall.next_breakable(whim.integer(0, level.cells() - 1))).center();
    if (whim.chance(0.3)) target.x = target.x < field.w / 2 ? -target.x : 2 * field.w - target.x;

    const auto heading =
        static_cast<float>(tama::atan2_degrees(target.x - x, Ball::resting_y - target.y));
    return x - tama::clamp(heading / Paddle::widest_return, -0.85F, 0.85F) * game.paddle.width / 2;
}

float best_place(const Game& game) {
    const std::optional<Landing> ball = next_ball(game);
    if (const std::optional<Landing> capsule = next_capsule(game, ball)) return capsule->x;
    if (ball) return aim_from(game, ball->x);
    return tama::lerp(field.w / 2, game.balls[0].at.x, 0.6F);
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
