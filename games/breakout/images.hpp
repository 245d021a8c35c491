#pragma once

#include "pieces.hpp"

#include <tama/canvas.hpp>
#include <tama/setup.hpp>

namespace breakout {

struct Images {
    explicit Images(tama::Setup& setup)
        : background(setup.texture("background.png")), brick(setup.texture("brick.png")),
          solid(setup.texture("solid.png")), paddle(setup.texture("paddle.png")),
          ball(setup.texture("ball.png")), capsules(setup.texture("capsules.png")),
          glow(setup.texture("glow.png")) {}

    /// The night passes with the levels: `hour` goes from 0, dusk, to 1, sunrise.
    void draw_background(tama::Canvas& canvas, float hour = 0) const;

    tama::Texture background, brick, solid, paddle, ball, capsules, glow;
};

} // namespace breakout
