#include "match.hpp"

namespace tennis {
namespace {

constexpr float grip = 0.35F;   // the share of a change of speed that a racket makes in a tick
constexpr float bend = 0.0008F; // of the slope, for each unit of flight at full spin
constexpr float widest_slope = 0.62F; // off the racket's very end
constexpr float racket_height = 16;

/// An arch from 0 up to 1 and down again, as `fraction` goes from 0 to 1.
float arch(float fraction) { return 4 * fraction * (1 - fraction); }

int pause_ticks(Prize prize) {
    return prize == Prize::point ? 75 : prize == Prize::game ? 120 : 210;
}

} // namespace

void Racket::move(Intent intent) {
    since_swing =
        intent.swing && since_swing == rest_ticks ? 0 : tama::min(since_swing + 1, rest_ticks);
    speed = tama::lerp(speed, intent.run * top_speed, grip);
    const float next = tama::clamp(x + speed, reach - half_width, half_width - reach);
    speed = next - x;
    x = next;
}

float Racket::run_to(float goal) const {
    const float slide = speed * (1 - grip) / grip;
    return tama::clamp((goal - x - slide) / (1.5F * top_speed), -1, 1);
}

bool Shot::fly(float along) {
    slope += spin * bend * along;
    at += {slope * along, striker == home ? along : -along};
    const float beyond = tama::abs(at.x) - (half_width - radius);
    if (beyond <= 0) return false;
    at.x -= 2 * beyond * tama::sign(at.x);
    slope = -slope;
    spin /= -2;
    return true;
}

float Shot::progress() const { return tama::abs(at.y - baseline(striker)) / court_length; }

float Shot::height() const {
    if (netted) return tama::max(0, tama::lerp(lift, 6, 2 * progress()));
    const float loft = 330 / tama::max(pace, 6);
    const float falling = progress() / bounce_at;
    if (falling < 1) return lift * (1 - falling) + loft * arch(falling);
    return 0.45F * loft * arch(tama::min((progress() - bounce_at) / 0.5F, 1));
}

float Match::ball_height() const {
    if (!serving()) return shot.height();
    const float tossed = phase == Phase::toss ? static_cast<float>(phase_age) / (2 * toss_top) : 0;
    return racket_height + 80 * arch(tossed);
}

void Match::step(const std::array<Intent, 2>& intents, tama::Random& random) {
    events = {};
    ++phase_age;
    for (const int side : {home, away}) rackets[side].move(intents[side]);
    if (serving()) {
        hold_ball(intents[tally.server()].swing);
    } else if (phase == Phase::rally) {
        play_rally();
    } else if (phase == Phase::pause && phase_age >= pause_ticks(prize)) {
        enter(prize == Prize::match ? Phase::over : Phase::serve);
        if (serving()) hold_ball(false);
    }
    if (events.struck || events.called) luck = random.bits();
}

void Match::enter(Phase next) {
    phase = next;
    phase_age = 0;
}

void Match::hold_ball(bool swing) {
    const int server = tally.server();
    shot = {.striker = server, .at = {rackets[server].x, baseline(server)}};
    strokes = 0;
    if (phase == Phase::serve) {
        events.tossed = swing;
        if (swing) enter(Phase::toss);
    } else if (swing) {
        serve();
    } else if (phase_age == 2 * toss_top) {
        enter(Phase::serve); // a toss that is caught costs nothing
    }
}

// The higher the ball, the faster the serve; but one that has begun to drop finds the net.
void Match::serve() {
    const float power = tama::min(static_cast<float>(phase_age) / toss_top, 1);
    const float lift = ball_height();
    const float across = -2 * shot.at.x / court_length;
    strike(shot.striker, tama::lerp(6, 12.5F, power * power * power), across);
    shot.lift = lift;
    shot.netted = phase_age > toss_late;
    shot.smashed = power > 0.9F && !shot.netted;
    enter(Phase::rally);
}

void Match::play_rally() {
    ++shot.age;
    // A step ends on the baseline, so that the racket is tried where the ball passes it.
    const int receiver = other(shot.striker);
    const float before = shot.progress();
    const float left = tama::abs(baseline(receiver) - shot.at.y);
    const bool arrives = before < 1 && left <= shot.pace;
    events.met_wall = shot.fly(arrives ? left : shot.pace);
    events.bounced = before < Shot::bounce_at && shot.progress() >= Shot::bounce_at;

    if (arrives) {
        shot.at.y = baseline(receiver);
        if (tama::abs(shot.at.x - rackets[receiver].x) <= Racket::reach + Shot::radius)
            return_ball(receiver);
    } else if (shot.netted && shot.progress() >= 0.48F) {
        call_fault();
    } else if (shot.progress() > 1.12F) {
        call_point(shot.striker, strokes == 1 ? Call::ace : Call::point);
    }
}

void Match::return_ball(int side) {
    const Racket& racket = rackets[side];
    const float off_centre = (shot.at.x - racket.x) / (Racket::reach + Shot::radius);
    const float pace = tama::min(6 + 0.45F * static_cast<float>(strokes), 18);
    const bool smashed = racket.swinging();
    strike(side, smashed ? 1.45F * pace : pace, widest_slope * off_centre);
    shot.smashed = smashed;
}

void Match::strike(int side, float pace, float slope) {
    const float spin = rackets[side].speed / Racket::top_speed;
    shot = {.striker = side,
            .at = shot.at,
            .pace = pace,
            .slope = slope,
            .spin = spin,
            .lift = racket_height};
    longest_rally = tama::max(longest_rally, ++strokes);
    events.struck = true;
}

void Match::call_fault() {
    if (second_serve) return call_point(other(shot.striker), Call::double_fault);
    second_serve = true;
    call = Call::fault;
    prize = Prize::point;
    events.called = true;
    enter(Phase::pause);
}

void Match::call_point(int side, Call why) {
    second_serve = false;
    call = why;
    winner = side;
    prize = tally.award(side);
    ++points_won[side];
    events.called = true;
    enter(Phase::pause);
}

void Match::inspect(tama::Inspector& out) const {
    tally.inspect(out);
    out("phase", phase);
    out("second_serve", second_serve);
    out("strokes", strokes);
    out.list("rackets", rackets.size(), [&](std::size_t side) { return rackets[side].x; });
    out("ball", [&] {
        out("x", shot.at.x);
        out("y", shot.at.y);
        out("pace", shot.pace);
        out("slope", shot.slope);
        out("spin", shot.spin);
    });
}

} // namespace tennis
