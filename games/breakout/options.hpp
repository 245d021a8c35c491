#pragma once

#include "progress.hpp"

#include <tama/options.hpp>
#include <tama/text.hpp>

namespace breakout {

struct Options {
    tama::Path level{};
    int climb = 0; ///< the level that a climb starts on; 0 is the classic game

    std::string_view levels() const {
        return level.given() ? std::string_view{level.name} : "levels";
    }

    void declare(tama::OptionList& list) {
        list.path("level", level, "Play a level file, or a folder's files in natural order");
        list.number("climb", climb, 1, Progress::levels,
                    "Start on this level, with a ball that is faster on each");
        list.name_mode(climb > 0 ? tama::Text{"Climb from level ", climb} : tama::Text{"Classic"});
    }
};

} // namespace breakout
