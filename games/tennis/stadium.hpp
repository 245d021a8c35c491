#pragma once

#include "match.hpp"

#include <tama/tama.hpp>
#include <tama/trail.hpp>

namespace tennis {

/// Shows a match, in play and on the title. Nothing here reaches the rules.
class Stadium {
public:
    explicit Stadium(const Match& start);

    /// Takes in the step that the match has just made.
    void follow(const Match& match, const tama::Tick& tick);

    void draw(const tama::Canvas& canvas, const Match& match) const;
    void draw_popups(const tama::Canvas& canvas) const { popups_.draw(canvas); }

    /// How loud the crowd is, from 0 to 1.
    float cheer() const { return cheer_; }

private:
    void throw_sparks(const Match& match);
    void draw_racket(tama::Canvas& canvas, const Match& match, int side) const;
    void draw_ball(tama::Canvas& canvas, const Match& match) const;

    std::array<tama::Moving<float>, 2> rackets_;
    tama::Moving<> ball_; ///< on the court
    tama::Moving<float> height_;
    tama::Moving<float> clock_;
    tama::Trail<14> trail_; ///< in the field
    tama::Particles sparks_{256};
    tama::Popups popups_{2};
    tama::Shake shake_;
    float cheer_ = 0;
};

} // namespace tennis
