// What is chosen before a run, and what is kept after it.
#pragma once

#include <tama/options.hpp>
#include <tama/saved.hpp>

namespace squash {

struct Options {
    bool grow = false;

    void declare(tama::OptionList& list) {
        list.flag("grow", grow, "Serve three balls in a court that grows with the rally");
        list.name_mode(grow ? "Growing court" : "Classic");
    }
};

/// Of the growing game.
struct Progress {
    int level = 0;
    int rally = 0;

    void declare(tama::SavedFields& fields) {
        fields.highest("level", level);
        fields.highest("rally", rally);
    }
};

} // namespace squash
