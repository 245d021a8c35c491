#pragma once

#include "images.hpp"
#include "level.hpp"
#include "options.hpp"

#include <tama/choices.hpp>
#include <tama/go.hpp>
#include <tama/tick.hpp>

namespace breakout {

/// The name in bricks with a rally under it, and the levels to choose from.
struct Title {
    Title(tama::Setup& setup, const Options& given);

    tama::GoOr<Options> update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    tama::Music music() const { return theme; }

    Options options; ///< those of the command line
    tama::Saved<Progress> saved;
    tama::Handle<std::vector<Level>> levels;
    tama::Handle<Images> images;
    tama::Music theme;
    tama::Sound blip;
    float ticks = 0;

    /// Two rows of levels, and one of buttons.
    tama::Choices menu{.count = Progress::levels + 5, .first = {20, 265, 152, 100}, .columns = 5};

private:
    int level_count() const {
        return tama::min(static_cast<int>(levels->size()), Progress::levels);
    }
    bool is_open(int number) const;
    Options offered() const; ///< by Play
    tama::Text caption() const;
    void draw_level(tama::Canvas& canvas, int item) const;
};

} // namespace breakout
