#pragma once

#include "options.hpp"
#include "view.hpp"

#include <tama/choices.hpp>

#include <utility>

namespace squash {

/// The name in blocks and a row of boxes, over a court in which the paddle plays by itself.
class Title {
public:
    explicit Title(tama::Setup& setup);

    tama::GoOr<Options> update(tama::Tick& tick);
    bool go_back() { return std::exchange(waiting_, false); }
    void draw(tama::Canvas& canvas) const;

    tama::Saved<Progress> saved;

private:
    void draw_box(tama::Canvas& canvas, int item) const;

    State demo_;
    View view_{demo_};
    tama::Choices menu_{.count = 5, .first = {20, 240, 150, 100}, .columns = 5};
    bool waiting_ = false; ///< for the player, since the classic ball moves from its first tick
    tama::Sound click_;
};

} // namespace squash
