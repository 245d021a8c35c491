// The campaign's bot. It knows how each species flies, rehearses throws with the signal functions
// that the game itself uses, and drags the sling with a hand that is not quite steady.
#include "marksman.hpp"

#include <bit>
#include <optional>

namespace stones {

namespace {

using tama::signal::tick_seconds;

constexpr int foresight = 170;  // ticks
constexpr int throw_cycle = 40; // ticks from one grip on the sling to the next
constexpr int aiming_tick = 20;
constexpr int ticks_to_throw = throw_cycle - aiming_tick + 1;

/// Where the birds will be if nothing disturbs them. A set of birds has a bit for each.
class Forecast {
public:
    explicit Forecast(const Game& game) : game_(game) {
        for (int index = 0; index < std::ssize(game.stage().birds); ++index) {
            const Seen* seen = game.scene.outputs().find(game.attempt.first_bird + index);
            if (seen && is_quarry(*seen) && seen->body.position.x > meadow_left &&
                seen->body.position.x < meadow_right) {
                follow(index, *seen);
            }
        }
        for (const auto& [id, seen] : game.scene.outputs()) {
            if (seen.kind == Kind::stone) targets &= ~hits(seen.body, 0, touch_distance);
        }
    }

    double wind(int ticks_ahead) const { return game_.wind(ticks_ahead); }
    Vec2d place(int bird, int ticks_ahead) const { return paths_[bird][ticks_ahead]; }

    /// The targets that a stone will pass within `reach` of, if it starts so many ticks from now.
    unsigned hits(Body start, int ticks_ahead, double reach) const {
        Actor stone = wild_stone(start, game_.stage().obstacles);
        unsigned hit = 0;
        for (int tick = ticks_ahead; tick < foresight; ++tick) {
            const Seen seen = stone.step({.wind = wind(tick)});
            if (seen.kill) break;
            for (unsigned rest = targets; rest != 0; rest &= rest - 1) {
                const int bird = std::countr_zero(rest);
                if (distance(seen.body.position, place(bird, tick)) < reach) hit |= 1U << bird;
            }
        }
        return hit;
    }

    unsigned targets = 0; ///< in view, and not about to be hit anyway

private:
    void follow(int index, const Seen& seen) {
        targets |= 1U << index;
        Actor bird = wild_bird(game_.stage().birds[index]);
        const auto age = static_cast<int>(tama::ticks_in(seen.age, tama::Rounding::nearest));
        for (int tick = -age; tick < 0; ++tick) bird.step({.wind = wind(tick)});
        bool disturbed = false;
        for (int tick = 0; tick < foresight; ++tick) {
            const Body expected = bird.step({.wind = wind(tick)}).body;
            if (tick == 0) disturbed = distance(expected.position, seen.body.position) > 0.1;
            paths_[index][tick] =
                disturbed ? seen.body.position + seen.body.velocity * (tick * tick_seconds)
                          : expected.position;
        }
    }

    const Game& game_;
    std::array<std::array<Vec2d, foresight>, most_arrivals> paths_{};
};

/// Of the throws that hit most, the quickest.
std::optional<Aim> best_throw(const Game& game) {
    const Forecast forecast{game};
    std::optional<Aim> best;
    int most = 0;
    for (int ticks = 12; ticks_to_throw + ticks < foresight; ticks += 4) {
        const double seconds = ticks * tick_seconds;
        const Vec2d pull = gravity + Vec2d{forecast.wind(ticks_to_throw + ticks / 3), 0};
        for (unsigned rest = forecast.targets; rest != 0; rest &= rest - 1) {
            const int bird = std::countr_zero(rest);
            const Vec2d meeting = forecast.place(bird, ticks_to_throw + ticks);
            const Aim aim = Aim::reaching(meeting, seconds, pull);
            const Species species = game.stage().birds[bird].species;
            const bool too_slow = species == Species::crow && seconds > 0.55;
            const bool too_far =
                species != Species::owl && forecast.place(bird, ticks_to_throw).x > 16;
            if (aim.limited() != aim || too_slow || too_far) continue;
            const int hits = std::popcount(forecast.hits(aim.launch(), ticks_to_throw, 0.65));
            if (hits > most) {
                most = hits;
                best = aim;
            }
        }
    }
    return best;
}

} // namespace

void play_campaign(const Game& game, tama::Controller& controller, double tremor) {
    if (game.phase != Phase::hunting) {
        if (game.phase_ticks > verdict_ticks) controller.tap(tama::Action::fire);
        return;
    }
    // It grips the sling in each cycle, and letting go of a slack drag throws nothing.
    constexpr tama::Vec2 grip{260, 250};
    const std::int64_t beat = game.phase_ticks % throw_cycle;
    if (beat == 0 || game.phase_ticks < 2 * throw_cycle) return;
    controller.hold(tama::Action::click);
    if (beat == 1) controller.point_at(grip);
    if (beat != aiming_tick || game.attempt.stones_left == 0) return;

    if (std::optional<Aim> aim = best_throw(game)) {
        aim->angle += tremor * controller.random.between(-4, 4);
        aim->speed += tremor * controller.random.between(-0.8F, 0.8F);
        controller.point_at(grip + drag_for(aim->limited()));
    }
}

} // namespace stones
