// In the endless game the bot leads its target, steers the aim with the keys, and holds out for two
// with one stone.
#include "marksman.hpp"

#include <limits>

namespace stones {

namespace {

/// Whether a stone, before it bounces, passes a bird closely enough to be sure of the hit.
bool will_hit(const Body& stone, const Body& bird) {
    const Vec2d closing = stone.velocity - bird.velocity;
    if (tama::abs(closing.x) < 0.5) return false;
    const Vec2d apart = stone.position - bird.position;
    const double seconds = -apart.x / closing.x;
    const double x = bird.position.x + bird.velocity.x * seconds;
    if (seconds < -0.1 || x < meadow_left || x > meadow_right) return false;

    const double above = tama::abs(apart.y + closing.y * seconds + drop(seconds).y);
    const double slant = tama::abs(closing.x) / (closing + gravity * seconds).length();
    return above < 1.2 && above * slant < 0.55;
}

/// The birds that are worth a stone: in view, and not about to be hit anyway.
class Targets {
public:
    explicit Targets(const Cast& cast) {
        for (const auto& [id, seen] : cast) {
            const double x = seen.body.position.x;
            if (!is_quarry(seen) || x < meadow_left || x > meadow_right) continue;
            if (count_ < birds_.size() && !doomed(cast, seen.body)) birds_[count_++] = seen.body;
        }
    }

    std::span<const Body> list() const { return {birds_.data(), count_}; }

    int hits_by(Aim aim) const {
        const Body stone = aim.launch();
        int hits = 0;
        for (const Body& bird : list()) hits += will_hit(stone, bird) ? 1 : 0;
        return hits;
    }

private:
    static bool doomed(const Cast& cast, const Body& bird) {
        return std::ranges::any_of(cast, [&](const auto& member) {
            const Seen& seen = member.output;
            return seen.kind == Kind::stone &&
                   (will_hit(seen.body, bird) || distance(seen.body.position, bird.position) < 1);
        });
    }

    std::array<Body, 12> birds_{};
    std::size_t count_ = 0;
};

struct Shot {
    Aim aim;
    int hits = 0;
};

/// Of the throws that meet a bird, the one that hits most and is nearest to the present aim.
Shot best_shot(const Targets& targets, Aim now) {
    Shot best;
    double best_worth = std::numeric_limits<double>::lowest();
    for (const Body& bird : targets.list()) {
        for (int tenths = 3; tenths <= 16; ++tenths) {
            const double seconds = tenths / 10.0;
            const Vec2d meeting = bird.position + bird.velocity * seconds;
            const Aim aim = Aim::reaching(meeting, seconds);
            if (aim.limited() != aim) continue;
            const int hits = targets.hits_by(aim);
            const double effort =
                tama::max(tama::abs(aim.angle - now.angle) / 6, tama::abs(aim.speed - now.speed));
            if (const double worth = hits * 6 - effort; hits > 0 && worth > best_worth) {
                best_worth = worth;
                best = {aim, hits};
            }
        }
    }
    return best;
}

float key_for(double error, double tolerance) {
    return tama::abs(error) < tolerance ? 0 : static_cast<float>(tama::sign(error));
}

} // namespace

void Game::bot(tama::Controller& controller) const {
    // With a shorter guide, a person's aim is less sure.
    if (campaign) return play_campaign(*this, controller, 2.4 - stage().round.guide);
    if (phase != Phase::hunting || attempt.stones_left == 0) return;
    const Targets targets{scene.outputs()};
    const Shot shot = best_shot(targets, sling.aim);
    if (shot.hits == 0) return;

    // A person needs a moment to size up a round, and to reach for the next stone.
    const bool ready = phase_ticks > tama::max(attempt.last_throw + 25, 100);
    if (ready && targets.hits_by(sling.aim) >= shot.hits) {
        controller.tap(tama::Action::fire);
    } else {
        controller.steer({key_for(shot.aim.speed - sling.aim.speed, 0.12),
                          key_for(sling.aim.angle - shot.aim.angle, 0.7)});
    }
}

} // namespace stones
