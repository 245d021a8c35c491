#pragma once

#include "options.hpp"
#include "view.hpp"

#include <tama/choices.hpp>

namespace squash {

/// The name in blocks and a row of boxes, over a court in which the paddle plays by itself.
class Title {
public:
    explicit Title(tama::Setup& setup);

    tama::GoOr<Options> update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;

    tama::Saved<Progress> saved;

private:
    void draw_box(tama::Canvas& canvas, int item) const;

    State demo_;
    View view_{demo_};
    tama::Choices menu_{.count = 4, .first = {40, 240, 180, 100}, .columns = 4};
    tama::Sound click_;
};

} // namespace squash
