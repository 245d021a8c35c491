// The rules of a match. They know nothing of keys, pictures or sounds, nor of who is playing.
#pragma once

#include "tally.hpp"

#include <tama/math.hpp>
#include <tama/random.hpp>

namespace tennis {

// x is 0 on the centre line, and y is 0 on the home baseline. The sides are walls of glass.
inline constexpr float half_width = 210;
inline constexpr float court_length = 600;

constexpr float baseline(int side) { return side == home ? 0 : court_length; }

/// What one side wants to do in this tick.
struct Intent {
    float run = 0; ///< from -1, full speed to the left, to 1
    bool swing = false;
};

struct Racket {
    static constexpr float reach = 38; ///< half of its width
    static constexpr float top_speed = 7;
    static constexpr int swing_ticks = 10; ///< a ball that it meets in these is smashed
    static constexpr int rest_ticks = 36;  ///< from one swing to the next

    float x = 0;
    float speed = 0;
    int since_swing = rest_ticks;

    void move(Intent intent);
    bool swinging() const { return since_swing < swing_ticks; }

    /// The `Intent::run` that brings it to a halt at `goal`.
    float run_to(float goal) const;
};

/// The ball, from one stroke to the next.
struct Shot {
    static constexpr float radius = 7;
    static constexpr float bounce_at = 0.72F; ///< of the way

    int striker = home;
    tama::Vec2 at{};
    float pace = 0;  ///< along the court, each tick
    float slope = 0; ///< sideways, for each unit along
    float spin = 0;  ///< from -1 to 1; it bends the flight to that side
    float lift = 0;  ///< the height at which it was struck
    bool smashed = false;
    bool netted = false; ///< a serve that will not clear the net
    int age = 0;

    /// Goes on by this much of the court's length. True if it met a wall.
    bool fly(float along);

    /// How far it has come: 1 at the other baseline.
    float progress() const;

    /// Above the floor. Only the eye needs it: a racket returns a ball of any height.
    float height() const;
};

enum class Phase : std::uint8_t { serve, toss, rally, pause, over };

/// Why play has paused.
enum class Call : std::uint8_t { point, ace, fault, double_fault };

struct Match {
    static constexpr int toss_top = 36;  ///< ticks, at which a serve is fastest
    static constexpr int toss_late = 42; ///< after which it goes into the net

    /// What happened in the last tick.
    struct Events {
        bool tossed = false;
        bool struck = false;
        bool bounced = false;
        bool met_wall = false;
        bool called = false;
    };

    Tally tally{};
    std::array<Racket, 2> rackets{{{.x = 80}, {.x = -80}}};
    Shot shot{.at = {80, 0}};
    Phase phase = Phase::serve;
    int phase_age = 0;
    bool second_serve = false;
    int strokes = 0; ///< in this rally, with the serve
    int longest_rally = 0;
    std::array<int, 2> points_won{};
    Call call = Call::point;
    int winner = home; ///< of the last point
    Prize prize = Prize::point;
    std::uint64_t luck = 0; ///< drawn for each stroke; the computer takes its whims from it
    Events events{};

    void step(const std::array<Intent, 2>& intents, tama::Random& random);

    bool serving() const { return phase == Phase::serve || phase == Phase::toss; }
    float ball_height() const;
    void inspect(tama::Inspector& out) const;

private:
    void enter(Phase next);
    void hold_ball(bool swing);
    void serve();
    void play_rally();
    void return_ball(int side);
    void strike(int side, float pace, float slope);
    void call_fault();
    void call_point(int side, Call why);
};

} // namespace tennis
