// The computer's players. Each has the same racket and the same two controls as a person.
#pragma once

#include "match.hpp"

#include <string_view>

namespace tennis {

struct Rival {
    std::string_view name;
    std::string_view style;
    float legs = 1;   ///< the share of the top speed that it can run
    int reaction = 0; ///< ticks before it sets off after a shot
    float eye = 1;    ///< the share of the spin that it allows for
    float error = 0;  ///< the most by which it misjudges a ball of pace 10
    float aim = 0;    ///< how far from the racket's middle it dares to take the ball
    float spins = 0;  ///< the chance that it spins a shot
    float smashes = 0;
    int toss = 0; ///< the tick of the toss at which it means to strike a first serve

    Intent intent(const Match& match, int side) const;
};

// clang-format off
inline constexpr std::array<Rival, 5> rivals{{
    // name  style                      legs  reaction eye error aim spins smashes toss
    {"Pip",  "Picked it up last week",  0.45F, 26,  0,     105,   0,  0,     0,     16},
    {"Moss", "Gets most things back",   0.58F, 20,  0.2F,   76,   8,  0.1F,  0.05F, 26},
    {"Vera", "Bends every other ball",  0.7F,  16,  0.5F,   58,  12,  0.6F,  0.15F, 32},
    {"Bolt", "Hits first, thinks later", 0.85F, 13, 0.6F,   46,  16,  0.25F, 0.7F,  38},
    {"Zero", "Has never been seen to sweat", 1, 10, 0.9F,   34,  20,  0.6F,  0.6F,  36},
}};

/// It plays for the bot, and at the near end on the title.
inline constexpr Rival stand_in{"", "", 0.9F, 12, 0.8F, 42, 18, 0.4F, 0.5F, 35};
// clang-format on

} // namespace tennis
