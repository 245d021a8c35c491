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

    void draw_background(tama::Canvas& canvas) const {
        canvas.clear(tama::hex(0x12122a));
        canvas.ornament().sprite(background, field.center(), {.size = field.size()});
    }

    tama::Texture background, brick, solid, paddle, ball, capsules, glow;
};

} // namespace breakout
