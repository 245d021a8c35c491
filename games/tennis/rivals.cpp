#include "rivals.hpp"

namespace tennis {
namespace {

/// A player's mind for one stroke. It is drawn from the match's luck, so needs no memory.
struct Whims {
    float slip = 0;  ///< from -1 to 1, and mostly near 0
    float place = 0; ///< from -1 to 1
    float spin = 0;  ///< -1, 0 or 1
    bool smash = false;
};

Whims whims_of(const Rival& rival, std::uint64_t luck) {
    tama::Random random{luck};
    Whims whims;
    for (int part = 0; part < 2; ++part) whims.slip += random.between(-0.5F, 0.5F);
    whims.place = random.between(-1, 1);
    if (random.chance(rival.spins)) whims.spin = tama::sign(whims.place);
    whims.smash = random.chance(rival.smashes);
    return whims;
}

/// Where the ball will cross the baseline, to an eye that sees this share of its spin.
float crossing(Shot shot, float eye) {
    constexpr int steps = 20;
    shot.spin *= eye;
    const float along = tama::max(0, 1 - shot.progress()) * court_length / steps;
    for (int step = 0; step < steps; ++step) shot.fly(along);
    return shot.at.x;
}

Intent to_serve(const Rival& rival, const Whims& whims, const Match& match, const Racket& racket) {
    if (match.phase == Phase::serve)
        return {racket.run_to(150 * whims.place), match.phase_age >= 50};
    const int meant = match.second_serve ? rival.toss * 9 / 10 : rival.toss;
    const int wait = meant + static_cast<int>(14 * whims.slip) - match.phase_age;
    return {wait < 5 ? -whims.spin : 0, wait <= 1};
}

Intent to_return(const Rival& rival, const Whims& whims, const Match& match, const Racket& racket) {
    const Shot& shot = match.shot;
    if (shot.age < rival.reaction) return {};
    const float ticks_left = (1 - shot.progress()) * court_length / shot.pace;
    const bool swing = whims.smash && ticks_left < 6;

    // It aims away from the other racket, and for spin it stands off and runs through the ball.
    const float open_side = match.rackets[shot.striker].x < shot.at.x ? 1 : -1;
    const float goal = crossing(shot, rival.eye) + whims.slip * rival.error * shot.pace / 10 -
                       open_side * rival.aim - whims.spin * 16 * rival.legs;
    const bool runs_through = whims.spin != 0 && ticks_left < 4 && tama::abs(goal - racket.x) < 20;
    return {runs_through ? whims.spin : racket.run_to(goal), swing};
}

} // namespace

Intent Rival::intent(const Match& match, int side) const {
    const Racket& racket = match.rackets[side];
    const Whims whims = whims_of(*this, match.luck);
    Intent wanted{racket.run_to(0)};
    if (match.serving() && match.tally.server() == side) {
        wanted = to_serve(*this, whims, match, racket);
    } else if (match.phase == Phase::rally && match.shot.striker != side) {
        wanted = to_return(*this, whims, match, racket);
    }
    wanted.run = tama::clamp(wanted.run, -legs, legs);
    return wanted;
}

} // namespace tennis
